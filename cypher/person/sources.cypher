// Takes a $space, a $speaker, $after and $limit. Returns the `id`, `serial` and rough `size` of what that speaker said
// there, oldest first; or, with no speaker, of all the space's sources but those of users who are named as speakers.
MATCH (source:Source {space: $space})
WHERE source.serial > $after AND source.payload IS NOT NULL AND CASE
  WHEN $speaker IS NULL THEN source.speaker IS NULL OR coalesce(source.role, '') <> 'USER'
  ELSE toLower(normalize(coalesce(source.speaker, source.ownerName))) = toLower(normalize($speaker))
END
RETURN source.id AS id, source.serial AS serial,
  size(source.text) + CASE WHEN source.picture IS NULL THEN 0 ELSE 300000 END AS size
ORDER BY source.space, source.serial LIMIT $limit
