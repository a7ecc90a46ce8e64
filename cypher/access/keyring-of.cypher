// Takes $tenant. Returns its `keyring`, if it exists.
MATCH (tenant:Tenant {id: $tenant})
RETURN tenant.keyring AS keyring
