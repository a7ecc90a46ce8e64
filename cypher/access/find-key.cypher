// Takes the $hash of a secret. Returns its key as `node`, with its tenant and that tenant's keyring.
MATCH (key:Key {hash: $hash})
MATCH (tenant:Tenant {id: key.tenant})
RETURN properties(key) AS node, tenant.id AS tenant, tenant.keyring AS keyring
