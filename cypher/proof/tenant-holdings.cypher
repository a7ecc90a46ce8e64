// Takes $tenant. Returns how many `memories` it has that are not erased, and how many legal `holds` stand.
RETURN
  COUNT { MATCH (n:Record {tenant: $tenant}) WHERE n.serial > 0 AND n:Memory AND n.payload IS NOT NULL } AS memories,
  COUNT { MATCH (n:Hold {tenant: $tenant}) WHERE n.serial > 0 AND n.liftedAt IS NULL } AS holds
