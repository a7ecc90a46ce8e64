// Takes what each-space takes, $after and $limit. Returns as `node` the memories that can be read, oldest first, and
// whether any source of each is `trusted`.
// include memories/each-open-space
CALL (space) {
  MATCH (memory:Memory {space: space})
  WHERE memory.serial > $after AND memory.payload IS NOT NULL AND NOT memory.status IN ['WITHHELD', 'UNDONE']
  RETURN memory ORDER BY memory.space, memory.serial LIMIT $limit
}
WITH memory ORDER BY memory.serial LIMIT $limit
RETURN memory {.*, embedding: null, terms: null} AS node,
  EXISTS { MATCH (memory)-[:EVIDENCED_BY]->(source) WHERE source.trusted } AS trusted
