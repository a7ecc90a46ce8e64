// Which entities are most often named in the same message or passage?
MATCH (space:Space {tenant: $tenant})
MATCH (memory:Memory {space: space.id, status: 'ACTIVE'})
WHERE memory.serial > 0
LET entities = COLLECT {
  MATCH (memory)-[:MENTIONS]->()-[:SAME_AS]->{0,1}(entity:Entity) WHERE entity.sameAs IS NULL RETURN DISTINCT entity
}
UNWIND entities AS one
UNWIND entities AS other
FILTER one.key < other.key
RETURN space.name AS space, one.name AS one, other.name AS other, count(*) AS memories
ORDER BY memories DESC, one, other LIMIT 50
