// Takes $tenant. Locks its head until the transaction ends, and returns the head as read under that lock.
MATCH (tenant:Tenant {id: $tenant})
SET tenant.position = tenant.position
RETURN tenant {.position, .hash, .frontier, .serial, .changed, .policy} AS head
