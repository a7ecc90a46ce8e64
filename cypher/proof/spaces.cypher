// Takes $tenant. Returns each of its spaces as `node`, the erased ones too.
MATCH (space:Space {tenant: $tenant})
WHERE space.serial > 0
RETURN properties(space) AS node
