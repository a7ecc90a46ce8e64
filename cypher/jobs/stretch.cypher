// A part: each `event` of $tenant above $after and up to $upTo, in $space (null for all).
MATCH (event:Event {tenant: $tenant})
USING INDEX event:Event(tenant, position)
WHERE event.position > $after AND event.position <= $upTo AND ($space IS NULL OR event.space = $space)
