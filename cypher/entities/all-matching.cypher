// A part: gives each `entity` of a `space` above $after, and its `names`, one of which holds $contains (null for any).
MATCH (entity:Entity {space: space})
USING INDEX entity:Entity(space, serial)
WHERE entity.serial > $after AND entity.key IS NOT NULL AND entity.sameAs IS NULL
  AND ($contains IS NULL OR replace(toLower(entity.name), '’', "'") CONTAINS replace(toLower($contains), '’', "'") OR EXISTS { (entity)<-[:SAME_AS]-() })
// include entities/with-names
FILTER $contains IS NULL OR any(name IN names WHERE replace(toLower(name), '’', "'") CONTAINS replace(toLower($contains), '’', "'"))
