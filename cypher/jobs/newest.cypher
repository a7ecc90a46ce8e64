// Takes a stretch and a $limit. Returns the `id` of the last active memories that it saved and that have a vector.
// include jobs/stretch
  AND event.type = 'memory.saved'
MATCH (event)-[:CHANGED]->(memory {status: 'ACTIVE'})
WHERE memory.embeds IS NOT NULL AND memory.unembedded IS NULL
RETURN memory.id AS id ORDER BY event.position DESC LIMIT $limit
