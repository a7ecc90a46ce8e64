// Takes $tenant and its $head. Returns nothing. Until it is given a keyring, no server answers for it.
MERGE (tenant:Tenant {id: $tenant})
SET tenant += $head
