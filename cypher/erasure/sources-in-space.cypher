// Takes a $space, $after and $limit. Returns the `id` and `serial` of its sources that are not erased, oldest first.
MATCH (source:Source {space: $space})
WHERE source.serial > $after AND source.payload IS NOT NULL
RETURN source.id AS id, source.serial AS serial ORDER BY source.space, source.serial LIMIT $limit
