// Takes $tenant, a $space (null for all) and a $limit. Returns the `id` of the first memories that wait for a vector,
// with when each last changed.
MATCH (memory:Memory {unembedded: $tenant})
WHERE $space IS NULL OR memory.space = $space
WITH memory ORDER BY memory.position LIMIT $limit
MATCH (event:Event {tenant: $tenant, position: memory.position})
RETURN memory.id AS id, event.at AS since
