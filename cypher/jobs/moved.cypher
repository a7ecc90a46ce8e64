// Takes a $keyring. Returns each of its tenants whose ledger has moved since the scheduler last saw it.
MATCH (tenant:Tenant {keyring: $keyring})
OPTIONAL MATCH (schedule:Schedule {tenant: tenant.id})
WITH tenant, schedule
WHERE coalesce(schedule.position, -1) <> tenant.position
RETURN tenant.id AS tenant
