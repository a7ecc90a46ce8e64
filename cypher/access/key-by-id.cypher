// Takes a key's $id. Returns it as `node`, with its tenant and that tenant's keyring, and whether
// the tenant is `closed`: without a head, while it is erased, restored or moved.
MATCH (key:Record {id: $id})
WHERE 'Key' IN labels(key)
OPTIONAL MATCH (tenant:Tenant {id: key.tenant})
RETURN properties(key) AS node, key.tenant AS tenant, tenant.keyring AS keyring, tenant IS NULL AS closed
