// Takes a $space and a $limit. Returns the `id` of that many of its sources that are not erased.
MATCH (source:Source {space: $space})
WHERE source.serial > 0 AND source.payload IS NOT NULL
RETURN source.id AS id LIMIT $limit
