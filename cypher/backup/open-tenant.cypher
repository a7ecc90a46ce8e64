// Takes $tenant, whose graph has been drawn, and lets the servers of its $keyring answer for it. Returns nothing.
// A restore uses positions again, so a process may trust what it has cached only within one `epoch`.
MATCH (tenant:Tenant {id: $tenant})
SET tenant.keyring = $keyring, tenant.epoch = randomUUID()
WITH *
MATCH (note:ClosedTenant {id: $tenant})
DELETE note
