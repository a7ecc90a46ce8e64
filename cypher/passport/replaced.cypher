// Takes a $space, $after and $limit. Returns the `id`, `serial` and `size` of its memories that another replaced, oldest first.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > $after AND memory.status = 'SUPERSEDED' AND memory.supersededBy IS NOT NULL
RETURN memory.id AS id, memory.serial AS serial, size(memory.text) AS size
ORDER BY memory.space, memory.serial LIMIT $limit
