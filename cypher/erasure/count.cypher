// Takes $tenant, $spaces (null for all) and $all (or only the unfinished). Returns the `count` of such erasures.
MATCH (erasure:Erasure {tenant: $tenant})
WHERE erasure.serial > 0 AND ($all OR erasure.completedAt IS NULL) AND ($spaces IS NULL OR erasure.space IN $spaces)
RETURN count(erasure) AS count
