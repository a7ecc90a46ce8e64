// A part: gives each `key` of $tenant that grants no more than $permissions on $spaces (null for all).
MATCH (key:Key {tenant: $tenant})
WHERE key.serial > 0 AND all(permission IN key.permissions WHERE permission IN $permissions)
  AND ($spaces IS NULL OR all(space IN key.spaces WHERE space IN $spaces))
