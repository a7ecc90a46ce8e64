// Ends a query that finds each `source` of a target, given $tenant and $spaces (null for all). Returns its `id`, its
// `space`, and whether it is `undone`. A space that is being erased is left alone.
WITH DISTINCT source
WHERE source.tenant = $tenant AND ($spaces IS NULL OR source.space IN $spaces)
  AND EXISTS { MATCH (space:Record {id: source.space}) WHERE space.erasure IS NULL AND space.since <= source.serial }
RETURN source.id AS id, source.space AS space, source.undoneBy IS NOT NULL AS undone ORDER BY source.serial
