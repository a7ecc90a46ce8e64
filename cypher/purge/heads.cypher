// Takes nothing. Returns the `id`, `keyring`, `epoch`, `format` and head `position` of every tenant, and whether it is `open`.
MATCH (tenant:Tenant|ClosedTenant)
WHERE tenant.keyring IS NOT NULL
RETURN tenant.id AS id, tenant.keyring AS keyring, tenant.epoch AS epoch, tenant.position AS position,
  tenant.format AS format, tenant:Tenant AS open
