// Takes $tenant, the $keyring that it belongs to, its empty $head, and the version of the $projection. Returns nothing.
MERGE (tenant:Tenant {id: $tenant})
ON CREATE SET tenant += $head, tenant.keyring = $keyring, tenant.projection = $projection, tenant.drawnTo = 0
