// Takes $tenant, $spaces (null for all) and $ids. Returns for each id, as `asked`, the entity that it is or is an
// alias of: its `id`, `serial`, `space`, `name` and `aliases`.
UNWIND $ids AS asked
MATCH (found:Record {id: asked})-[:SAME_AS]->{0,1}(entity:Entity)
WHERE entity.sameAs IS NULL AND found.tenant = $tenant AND ($spaces IS NULL OR found.space IN $spaces)
  AND NOT EXISTS { MATCH (closed:Record {id: found.space}) WHERE closed.erasure IS NOT NULL }
// include entities/with-names
RETURN asked, entity.id AS id, entity.serial AS serial, entity.space AS space, head(names) AS name, tail(names) AS aliases
