// Takes $tenant and $spaces. Returns the position at which the tenant last `changed`, read first, its `policy`, and
// those of the `spaces` that are open: {id, revision, erasedAt, core, consents}, where `core` holds the core facts.
MATCH (tenant:Tenant {id: $tenant})
WITH tenant.changed AS changed, tenant.policy AS policy
RETURN changed, policy, COLLECT {
  UNWIND $spaces AS id
  MATCH (space:Record {id: id})
  WHERE space.payload IS NOT NULL AND space.erasure IS NULL
  RETURN space {
    .id,
    .revision,
    .erasedAt,
    core: COLLECT {
      MATCH (fact:Memory {space: id, core: true})
      USING INDEX fact:Memory(space, core)
      RETURN fact {.*, embedding: null, terms: null} ORDER BY fact.serial
    },
    consents: COLLECT { MATCH (consent:Consent {space: id}) RETURN properties(consent) }
  }
} AS spaces
