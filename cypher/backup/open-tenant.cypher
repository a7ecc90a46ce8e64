// Takes $tenant, whose graph has been drawn, and lets the servers of its $keyring answer for it. Returns nothing.
MATCH (tenant:Tenant {id: $tenant})
SET tenant.keyring = $keyring
WITH *
MATCH (note:ClosedTenant {id: $tenant})
DELETE note
