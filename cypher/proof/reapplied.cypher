// Takes $tenant. Returns the `hash` of each lost event whose erasure has been applied again.
MATCH (event:Event {tenant: $tenant, type: 'erasure.reapplied'})
WHERE event.position > 0
RETURN event.lost AS hash
