// Takes $tenant, a $space (null for all), the unerased $statuses and $now. Returns the `memories` whose `retainUntil`
// has come, the `spaces` with a consent that has run out, and the `next` time at which there will be more of either.
RETURN COLLECT {
  MATCH (memory:Memory {tenant: $tenant})
  WHERE memory.status IN $statuses AND memory.retainUntil <= $now AND ($space IS NULL OR memory.space = $space)
  RETURN memory.id
} AS memories, COLLECT {
  MATCH (consent:Consent {tenant: $tenant, state: 'GRANTED'})
  WHERE consent.expiresAt <= $now AND ($space IS NULL OR consent.space = $space)
  RETURN DISTINCT consent.space
} AS spaces, COLLECT {
  UNWIND $statuses AS status
  CALL (status) {
    MATCH (memory:Memory {tenant: $tenant, status: status})
    WHERE memory.retainUntil > $now
    RETURN memory.retainUntil AS at ORDER BY memory.tenant, memory.status, memory.retainUntil LIMIT 1
  }
  RETURN at
  UNION ALL
  MATCH (consent:Consent {tenant: $tenant, state: 'GRANTED'})
  WHERE consent.expiresAt > $now
  RETURN consent.expiresAt AS at ORDER BY consent.tenant, consent.state, consent.expiresAt LIMIT 1
} AS next
