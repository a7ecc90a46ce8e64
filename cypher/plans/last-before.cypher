// Takes $tenant and a time, $at. Returns the `position` of its last event before then, if it has one.
MATCH (event:Event {tenant: $tenant})
USING INDEX event:Event(tenant, position)
WHERE event.position > 0 AND event.at < $at
RETURN event.position AS position
ORDER BY event.tenant DESC, event.position DESC
LIMIT 1
