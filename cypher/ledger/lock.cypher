// Takes $tenant. Locks its head until the transaction ends, and returns the `head` as read under that lock, and the
// newest `format` of its events.
// Setting a property to itself would not do: Neo4j reads the value before it waits, and then writes that stale value.
MATCH (tenant:Tenant {id: $tenant})
SET tenant.locked = true
REMOVE tenant.locked
WITH properties(tenant) AS head
// Whoever held the lock may have deleted the tenant.
WHERE head.position IS NOT NULL
RETURN head {.position, .hash, .frontier, .serial, .changed, .policy} AS head, coalesce(head.format, 1) AS format
