// Takes $tenant and $spaces (null for all). Returns the `count` of those not erased.
MATCH (space:Space {tenant: $tenant})
WHERE space.serial > 0 AND space.payload IS NOT NULL AND ($spaces IS NULL OR space.id IN $spaces)
RETURN count(space) AS count
