// Takes $tenant, $spaces (null for all), an $actor, event $types, $after and $upTo. Returns the `id` and `space` of
// each unerased memory that such an event changed.
UNWIND $types AS type
MATCH (event:Event {tenant: $tenant, type: type})
USING INDEX event:Event(tenant, type, position)
WHERE $after < event.position <= $upTo AND event.actor = $actor AND ($spaces IS NULL OR event.space IN $spaces)
MATCH (event)-[:CHANGED]->(memory)
WHERE memory.payload IS NOT NULL
RETURN DISTINCT memory.id AS id, memory.space AS space
