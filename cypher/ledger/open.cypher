// Takes $tenant, the $keyring that it belongs to, and its empty $head. Returns nothing.
MERGE (tenant:Tenant {id: $tenant})
ON CREATE SET tenant += $head, tenant.keyring = $keyring
