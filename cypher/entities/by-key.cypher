// Takes a $space and names' $keys. Returns as `node` each entity that has one, and every other name for it.
UNWIND $keys AS key
MATCH (found:Entity {space: $space, key: key})
// include entities/group
