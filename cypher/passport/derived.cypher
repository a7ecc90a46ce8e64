// Takes a $space, $after and $limit. Returns the `id`, `serial` and `size` of its memories that rest on no source, oldest first.
MATCH (memory:Memory {space: $space})
WHERE memory.serial > $after AND NOT memory.verbatim AND memory.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  AND NOT EXISTS { (memory)-[:EVIDENCED_BY]->() }
RETURN memory.id AS id, memory.serial AS serial, size(memory.text) AS size
ORDER BY memory.space, memory.serial LIMIT $limit
