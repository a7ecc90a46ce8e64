// Takes $spaces, $after and $limit. Returns the `id` and `serial` of their sources that are not erased, oldest first.
UNWIND $spaces AS space
CALL (space) {
  MATCH (source:Source {space: space})
  WHERE source.serial > $after AND source.payload IS NOT NULL
  RETURN source ORDER BY source.space, source.serial LIMIT $limit
}
RETURN source.id AS id, source.serial AS serial ORDER BY serial LIMIT $limit
