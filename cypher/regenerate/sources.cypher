// Takes a $space, $after, $upTo and $limit. Returns the `id`, `serial` and `size` of its messages and documents from
// which facts have been drawn, oldest first.
MATCH (source:Source {space: $space})
WHERE source.serial > $after AND source.serial <= $upTo AND source.payload IS NOT NULL AND source.undoneBy IS NULL
  AND source.type <> 'entry' AND NOT source.deferred AND coalesce(source.role, '') <> 'ASSISTANT'
RETURN source.id AS id, source.serial AS serial, size(source.text) AS size
ORDER BY source.space, source.serial LIMIT $limit
