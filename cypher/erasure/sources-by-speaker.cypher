// Takes a $space and a $speaker's name, in any letter case. Returns the `id` of each source that they spoke.
MATCH (source:Source {space: $space})
WHERE source.serial > 0 AND toLower(normalize(coalesce(source.speaker, source.ownerName))) = toLower(normalize($speaker))
RETURN source.id AS id
