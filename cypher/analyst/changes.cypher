// Which facts have been replaced, by what, and when?
MATCH (space:Space {tenant: $tenant})
MATCH (old:Memory {space: space.id, status: 'SUPERSEDED'})-[:SUPERSEDED_BY]->(new:Memory)
WHERE old.serial > 0 AND new.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
RETURN space.name AS space, old.text AS before, new.text AS after, new.at AS at
ORDER BY at DESC LIMIT 100
