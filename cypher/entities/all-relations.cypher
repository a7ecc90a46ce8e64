// A part: gives each `triple` of an active `memory` of each-space; with $entity, those that it or an alias is in.
// Without one, it keeps to the memories that the first $limit triples above the place $after may come from.
CALL () {
  WHEN $entity IS NULL THEN {
    // include memories/each-open-space
    LET status = 'ACTIVE'
    CALL (space, status) {
      // include memories/seek
      AND memory.serial >= $after / 1000 AND EXISTS { (memory)-[:STATES]->() }
      // The cursor's own memory may have no triple left to give.
      RETURN memory ORDER BY memory.space, memory.status, memory.serial LIMIT $limit + 1
    }
    MATCH (memory)-[:STATES]->(triple)
    RETURN memory, triple
  }
  ELSE
    MATCH (entity:Record {id: $entity})<-[:SAME_AS]-{0,1}()<-[:SUBJECT|OBJECT]-(triple)<-[:STATES]-(memory)
    WHERE entity.tenant = $tenant AND ($spaces IS NULL OR entity.space IN $spaces) AND memory.status = 'ACTIVE'
      AND NOT EXISTS { MATCH (closed:Record {id: entity.space}) WHERE closed.erasure IS NOT NULL }
    RETURN DISTINCT memory, triple
}
