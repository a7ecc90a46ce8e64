// Takes $tenant and $spaces. Returns the position at which the tenant last `changed`, read first, and those of the
// `spaces` that exist: {id, revision, erasedAt, core}, where `core` holds the core facts.
MATCH (tenant:Tenant {id: $tenant})
WITH tenant.changed AS changed
RETURN changed, COLLECT {
  UNWIND $spaces AS id
  MATCH (space:Record {id: id})
  WHERE space.payload IS NOT NULL
  RETURN space {.id, .revision, .erasedAt, core: COLLECT {
    MATCH (fact:Memory {space: id, core: true})
    USING INDEX fact:Memory(space, core)
    RETURN fact {.*, embedding: null, terms: null} ORDER BY fact.serial
  }}
} AS spaces
