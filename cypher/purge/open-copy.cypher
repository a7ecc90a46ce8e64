// Takes $tenant, and the $head, $keyring, $epoch and $format that it has in the store that it is copied from.
// Returns nothing.
MERGE (tenant:Tenant {id: $tenant})
SET tenant += $head, tenant.keyring = $keyring, tenant.epoch = $epoch, tenant.format = $format
