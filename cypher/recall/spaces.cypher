// Takes $tenant and $spaces. Returns the hash of its `policy`, its last `position`, and those of the `spaces` that are
// open: {id, revision, erasedAt, timeZone, epoch, consents}.
MATCH (tenant:Tenant {id: $tenant})
RETURN tenant.policy AS policy, tenant.position AS position, COLLECT {
  UNWIND $spaces AS id
  MATCH (space:Record {id: id})
  WHERE space.payload IS NOT NULL AND space.erasure IS NULL
  RETURN space {
    .id, .revision, .erasedAt, .timeZone, epoch: tenant.epoch,
    consents: COLLECT { MATCH (c:Consent {space: id}) RETURN properties(c) }
  }
} AS spaces
