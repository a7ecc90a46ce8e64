// A part: gives each `entity` of each-space above $after, and its `names`, one of which holds $contains (null for any).
// include memories/each-open-space
MATCH (entity:Entity {space: space})
WHERE entity.key IS NOT NULL AND entity.sameAs IS NULL AND entity.serial > $after
WITH entity ORDER BY entity.serial
// include entities/with-names
FILTER $contains IS NULL OR any(name IN names WHERE toLower(name) CONTAINS toLower($contains))
