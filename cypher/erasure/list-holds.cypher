// Takes $tenant, $spaces (null for all), $all (or only the standing), $after and $limit. Returns each hold as `node`, oldest first.
MATCH (hold:Hold {tenant: $tenant})
WHERE hold.serial > $after AND ($all OR hold.liftedAt IS NULL) AND ($spaces IS NULL OR hold.space IN $spaces)
RETURN properties(hold) AS node ORDER BY hold.tenant, hold.serial LIMIT $limit
