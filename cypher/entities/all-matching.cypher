// A part: gives each `entity` of a `space` above $after, and its `names`, one of which holds $contains (null for any).
MATCH (entity:Entity {space: space})
USING INDEX entity:Entity(space, serial)
WHERE entity.serial > $after AND entity.key IS NOT NULL AND entity.sameAs IS NULL
  AND ($contains IS NULL OR toLower(entity.name) CONTAINS toLower($contains) OR EXISTS { (entity)<-[:SAME_AS]-() })
// include entities/with-names
FILTER $contains IS NULL OR any(name IN names WHERE toLower(name) CONTAINS toLower($contains))
