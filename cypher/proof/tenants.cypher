// Takes nothing. Returns the `id`, `keyring` and `name` of every tenant in the store, oldest first, and whether it is
// `open`: not in the middle of an erasure or a restore.
MATCH (tenant:Tenant|ClosedTenant)
WHERE tenant.keyring IS NOT NULL
OPTIONAL MATCH (profile:Record {id: tenant.id})
RETURN tenant.id AS id, tenant.keyring AS keyring, profile.name AS name, tenant:Tenant AS open
ORDER BY profile.createdAt
