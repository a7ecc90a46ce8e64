// Takes $tenant, $spaces (null for all), $after and $limit. Returns the spaces not erased as `node`, oldest first.
MATCH (space:Space {tenant: $tenant})
WHERE space.serial > $after AND space.payload IS NOT NULL AND ($spaces IS NULL OR space.id IN $spaces)
RETURN properties(space) AS node ORDER BY space.tenant, space.serial LIMIT $limit
