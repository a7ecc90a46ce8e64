// Takes $tenant. Returns the `store`'s own id, whether the tenant is `open` in it, and its head's `position`, if any.
CALL db.info() YIELD id
OPTIONAL MATCH (tenant:Tenant {id: $tenant})
RETURN id AS store, tenant.keyring IS NOT NULL AS open, tenant.position AS position
