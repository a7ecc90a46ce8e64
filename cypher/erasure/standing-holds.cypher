// Takes $tenant. Returns the `space` of each hold that is not lifted, and its `memory`, or null for the whole space.
MATCH (hold:Hold {tenant: $tenant})
WHERE hold.serial > 0 AND hold.liftedAt IS NULL
RETURN hold.space AS space, hold.memory AS memory
