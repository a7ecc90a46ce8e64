// Takes $tenant, $above and $below. Returns the first `type` between them, by the alphabet, of which it has an event.
MATCH (event:Event {tenant: $tenant})
USING INDEX event:Event(tenant, type, position)
WHERE $above < event.type < $below AND event.position IS NOT NULL
RETURN event.type AS type ORDER BY event.tenant, event.type LIMIT 1
