// Takes $tenant and an $erasure's id. Returns the `position`, `envelope`, time (`at`) and `policy` of the event that
// completed it, the `tenant` and its policy `inForce`, and when the store was first purged after that, as `purgedAt`.
// A purge does not reach another server that the tenant was on, which is what `elsewhere` tells of.
MATCH (record:Record {id: $erasure})
MATCH (event:Event {tenant: $tenant, type: 'erasure.completed'})
WHERE event.position <= record.position AND event.erasure = $erasure
WITH event ORDER BY event.position DESC LIMIT 1
MATCH (tenant:Tenant {id: $tenant})
LET returned = head(COLLECT {
  MATCH (move:Event {tenant: $tenant, type: 'tenant.moved'})
  WHERE move.position > 0 AND move.from <> 'default'
  RETURN min(move.position)
})
RETURN event.position AS position, event.envelope AS envelope, event.at AS at, event.policy AS policy,
  tenant.id AS tenant, tenant.policy AS inForce, returned IS NOT NULL AS elsewhere, head(COLLECT {
    MATCH (purge:Event {tenant: $tenant, type: 'store.purged'})
    WHERE purge.position > event.position AND purge.upTo >= event.position AND (returned IS NULL OR purge.position < returned)
    RETURN purge.at ORDER BY purge.position LIMIT 1
  }) AS purgedAt
