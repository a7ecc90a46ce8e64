// Takes $tenant. Returns its head.
MATCH (tenant:Tenant {id: $tenant})
RETURN tenant {.position, .hash, .frontier, .serial, .changed, .policy} AS head
