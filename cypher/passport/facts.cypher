// Takes a $space, $after and $limit. Returns the `id`, `serial` and `size` of its facts, oldest first.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > $after AND NOT memory.verbatim AND memory.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
RETURN memory.id AS id, memory.serial AS serial, size(memory.text) AS size
ORDER BY memory.space, memory.serial LIMIT $limit
