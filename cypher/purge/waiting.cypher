// Takes nothing. Returns the `id` of each memory that waits for a vector.
MATCH (memory:Memory)
WHERE memory.unembedded IS NOT NULL
RETURN memory.id AS id
