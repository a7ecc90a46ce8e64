// Takes $tenant, a $space (null for all) and $now. Returns the active facts whose stated end has come as `ended`, and
// the `next` time at which another's will. One that told of an end which was past already is still true.
RETURN COLLECT {
  MATCH (fact:Memory {tenant: $tenant, status: 'ACTIVE'})
  WHERE fact.validTo <= $now AND fact.validTo > fact.at AND ($space IS NULL OR fact.space = $space)
  RETURN fact.id
} AS ended, COLLECT {
  MATCH (fact:Memory {tenant: $tenant, status: 'ACTIVE'})
  WHERE fact.validTo > $now
  RETURN fact.validTo ORDER BY fact.tenant, fact.status, fact.validTo LIMIT 1
} AS next
