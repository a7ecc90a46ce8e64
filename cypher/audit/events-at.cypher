// Takes $tenant, $spaces (null for all) and $positions. Returns each event's `envelope` and `hash`.
UNWIND $positions AS position
MATCH (event:Event {tenant: $tenant, position: position})
WHERE $spaces IS NULL OR event.space IN $spaces
RETURN event.envelope AS envelope, event.hash AS hash
