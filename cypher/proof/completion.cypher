// Takes $tenant and an $erasure's id. Returns the `position` and `envelope` of the event that completed it, and when
// the store was first purged after that, as `purgedAt`. A purge does not reach another server that the tenant was on.
MATCH (record:Record {id: $erasure})
MATCH (event:Event {tenant: $tenant, type: 'erasure.completed'})
WHERE event.position <= record.position AND event.erasure = $erasure
WITH event ORDER BY event.position DESC LIMIT 1
RETURN event.position AS position, event.envelope AS envelope, head(COLLECT {
  MATCH (purge:Event {tenant: $tenant, type: 'store.purged'})
  WHERE purge.position > event.position AND purge.upTo >= event.position AND NOT EXISTS {
    MATCH (move:Event {tenant: $tenant, type: 'tenant.moved'})
    WHERE move.position < purge.position AND move.from <> 'default'
  }
  RETURN purge.at ORDER BY purge.position LIMIT 1
}) AS purgedAt
