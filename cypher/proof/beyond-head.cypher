// Takes $tenant, and its head's $position and $serial. Returns how many `events`, `payloads` and `records` lie outside.
RETURN
  COUNT { MATCH (n:Event {tenant: $tenant}) WHERE n.position > $position } +
    COUNT { MATCH (n:Event {tenant: $tenant}) WHERE n.position <= 0 } AS events,
  COUNT { MATCH (n:Payload {tenant: $tenant}) WHERE n.position > $position } +
    COUNT { MATCH (n:Payload {tenant: $tenant}) WHERE n.position <= 0 } AS payloads,
  COUNT { MATCH (n:Record {tenant: $tenant}) WHERE n.serial > $serial } +
    COUNT { MATCH (n:Record {tenant: $tenant}) WHERE n.serial <= 0 } AS records
