// Takes a $space. Returns the `count` of its memories that are not erased.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > 0 AND memory.payload IS NOT NULL
RETURN count(memory) AS count
