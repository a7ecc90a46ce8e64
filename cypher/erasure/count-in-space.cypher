// Takes $spaces. Returns the `count` of their memories that are not erased.
UNWIND $spaces AS space
MATCH (memory:Memory {space: space})
WHERE memory.serial > 0 AND memory.payload IS NOT NULL
RETURN count(memory) AS count
