// Takes $tenant, $spaces (null for all), $all (or only the unfinished), $above, $below and $limit. Returns each erasure
// as `node`, in order.
MATCH (erasure:Erasure {tenant: $tenant})
USING INDEX erasure:Erasure(tenant, serial)
WHERE $above < erasure.serial < $below AND ($all OR erasure.completedAt IS NULL)
  AND ($spaces IS NULL OR erasure.space IN $spaces)
RETURN properties(erasure) AS node ORDER BY erasure.tenant ASC, erasure.serial ASC LIMIT $limit
