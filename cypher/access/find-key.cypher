// Takes the $hash of a secret. Returns its key as `node`, with its tenant and that tenant's keyring, and whether
// the tenant is `closed`: without a head, while it is erased, restored or moved.
MATCH (key:Key {hash: $hash})
OPTIONAL MATCH (tenant:Tenant {id: key.tenant})
RETURN properties(key) AS node, key.tenant AS tenant, tenant.keyring AS keyring, tenant IS NULL AS closed
