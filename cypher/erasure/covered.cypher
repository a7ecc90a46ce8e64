// Takes $tenant, $spaces (null for all) and an $erasure's id. Returns the `id` of each memory that it has erased or
// cut, or that it hides meanwhile, oldest first.
CALL () {
  MATCH (:Event {erasure: $erasure})-[:CHANGED]->(memory)
  RETURN memory
  UNION
  MATCH (memory:Memory {tenant: $tenant})
  WHERE memory.withheldFrom IS NOT NULL AND $erasure IN memory.withheldBy
  RETURN memory
  UNION
  MATCH (erasure:Record {id: $erasure})
  UNWIND [erasure.space] + coalesce(erasure.spaces, []) AS closed
  MATCH (:Record {id: closed, erasure: $erasure}), (memory:Memory {space: closed})
  WHERE memory.serial > 0 AND memory.payload IS NOT NULL
  RETURN memory
}
FILTER memory.tenant = $tenant AND ($spaces IS NULL OR memory.space IN $spaces)
RETURN memory.id AS id ORDER BY memory.serial
