// Takes a $keyring, a $tenant (null for all) and the $types of event that erase. Returns each `tenant` with such events
// that no purge has covered: the hash of its policy `inForce`, and for each `policy` that they had, the first one’s
// `at` and `position`.
CALL () {
  WHEN $tenant IS NULL THEN MATCH (tenant:Tenant {keyring: $keyring}) RETURN tenant
  ELSE MATCH (tenant:Tenant {id: $tenant}) RETURN tenant
}
LET upTo = coalesce(head(COLLECT {
  MATCH (purge:Event {tenant: tenant.id, type: 'store.purged'})
  WHERE purge.position > 0
  RETURN purge.upTo ORDER BY purge.tenant DESC, purge.type DESC, purge.position DESC LIMIT 1
}), 0)
UNWIND $types AS type
MATCH (event:Event {tenant: tenant.id, type: type})
USING INDEX event:Event(tenant, type, position)
WHERE event.position > upTo
RETURN tenant.id AS tenant, tenant.policy AS inForce, event.policy AS policy, min(event.at) AS at,
  min(event.position) AS position
