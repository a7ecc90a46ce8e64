// A part: gives each `triple` of an active `memory` of each-space; with $entity, those that it or an alias is in.
CALL () {
  WHEN $entity IS NULL THEN {
    // include memories/each-open-space
    MATCH (memory:Memory {space: space})-[:STATES]->(triple)
    WHERE memory.serial > 0
    RETURN memory, triple
  }
  ELSE
    MATCH (entity:Record {id: $entity})<-[:SAME_AS]-{0,1}()<-[:SUBJECT|OBJECT]-(triple)<-[:STATES]-(memory)
    WHERE entity.tenant = $tenant AND ($spaces IS NULL OR entity.space IN $spaces)
      AND NOT EXISTS { MATCH (closed:Record {id: entity.space}) WHERE closed.erasure IS NOT NULL }
    RETURN DISTINCT memory, triple
}
FILTER memory.status = 'ACTIVE'
