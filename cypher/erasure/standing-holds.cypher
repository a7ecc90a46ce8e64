// Takes $tenant. Returns as `node` each hold that is not lifted.
MATCH (hold:Hold {tenant: $tenant})
WHERE hold.serial > 0 AND hold.liftedAt IS NULL
RETURN hold {.*} AS node
