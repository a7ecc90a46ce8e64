// Takes what each-space and matches take, $above, $below and $limit. Returns the memories as `node`, in order.
// include memories/each-status
CALL (space, status) {
  // include memories/seek
  AND $above < memory.serial < $below AND
  // include memories/matches
  RETURN memory ORDER BY memory.space ASC, memory.status ASC, memory.serial ASC LIMIT $limit
}
WITH DISTINCT memory ORDER BY memory.serial ASC LIMIT $limit
RETURN memory {.*, embedding: null, terms: null} AS node
