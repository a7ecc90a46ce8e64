// Takes $tenant and names' $keys. Returns each other `name` that an entity with one of them has, with its `space`.
MATCH (space:Space {tenant: $tenant})
WHERE space.serial > 0
UNWIND $keys AS key
MATCH (entity:Entity {space: space.id, key: key})
MATCH (entity)-[:SAME_AS]->{0,1}()<-[:SAME_AS]-{0,1}(other:Entity)
WHERE NOT other.key IN $keys
RETURN DISTINCT space.id AS space, other.name AS name
