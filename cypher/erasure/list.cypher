// Takes $tenant, $spaces (null for all), $all (or only the unfinished), $after and $limit. Returns each erasure as `node`, oldest first.
MATCH (erasure:Erasure {tenant: $tenant})
WHERE erasure.serial > $after AND ($all OR erasure.completedAt IS NULL) AND ($spaces IS NULL OR erasure.space IN $spaces)
RETURN properties(erasure) AS node ORDER BY erasure.tenant, erasure.serial LIMIT $limit
