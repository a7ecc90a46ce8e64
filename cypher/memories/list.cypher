// Takes what each-space and matches take, $after and $limit. Returns the memories as `node`, oldest first.
// include memories/each-open-space
CALL (space) {
  MATCH (memory:Memory {space: space})
  USING INDEX memory:Memory(space, serial)
  WHERE memory.serial > $after AND
  // include memories/matches
  RETURN memory ORDER BY memory.space, memory.serial LIMIT $limit
}
WITH memory ORDER BY memory.serial LIMIT $limit
RETURN memory {.*, embedding: null, terms: null} AS node
