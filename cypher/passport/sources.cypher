// Takes a $space, $after and $limit. Returns the `id`, `serial` and rough `size` of its unerased sources, oldest first.
MATCH (source:Source {space: $space})
WHERE source.serial > $after AND source.payload IS NOT NULL
RETURN source.id AS id, source.serial AS serial,
  size(source.text) + 4 * size(source.evidence) + CASE WHEN source.picture IS NULL THEN 0 ELSE 300000 END AS size
ORDER BY source.space, source.serial LIMIT $limit
