// Takes $spaces. Returns the `id` of each of their memories that is not erased, oldest first.
UNWIND $spaces AS space
MATCH (memory:Memory {space: space})
WHERE memory.serial > 0 AND memory.payload IS NOT NULL
RETURN memory.id AS id ORDER BY memory.serial
