// Takes $tenant, $spaces (null for all), $limit and what event-matches takes, with a memory's id in $filter.memory.
// Returns the `envelope` and `hash` of each event that changed, showed or concerned it, in order.
MATCH (memory:Record {id: $filter.memory})<-[:CHANGED|SHOWED|CONCERNS]-(event)
WHERE memory.tenant = $tenant AND ($spaces IS NULL OR event.space IN $spaces) AND
// include audit/event-matches
WITH DISTINCT event ORDER BY event.position ASC LIMIT $limit
RETURN event.envelope AS envelope, event.hash AS hash
