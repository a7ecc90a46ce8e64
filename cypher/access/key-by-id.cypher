// Takes a key's $id. Returns it as `node`, with its tenant and that tenant's keyring.
MATCH (key:Record {id: $id})
WHERE 'Key' IN labels(key)
MATCH (tenant:Tenant {id: key.tenant})
RETURN properties(key) AS node, tenant.id AS tenant, tenant.keyring AS keyring
