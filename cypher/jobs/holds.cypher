// Takes $tenant. Returns how many of its holds were `lifted`, and the ids of the spaces and memories that are `held`.
MATCH (hold:Hold {tenant: $tenant})
WHERE hold.serial > 0
RETURN count(hold.liftedAt) AS lifted,
  collect(CASE WHEN hold.liftedAt IS NULL THEN coalesce(hold.memory, hold.space) END) AS held
