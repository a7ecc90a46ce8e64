// Takes $tenant, $spaces (null for all) and $all (or only the standing). Returns the `count` of such holds.
MATCH (hold:Hold {tenant: $tenant})
WHERE hold.serial > 0 AND ($all OR hold.liftedAt IS NULL) AND ($spaces IS NULL OR hold.space IN $spaces)
RETURN count(hold) AS count
