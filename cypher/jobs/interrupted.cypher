// Takes a $keyring. Returns the `tenant` and `name` of each job that has work which a crash may have cut short.
MATCH (tenant:Tenant {keyring: $keyring})
UNWIND [
  CASE WHEN EXISTS { MATCH (n:Erasure {tenant: tenant.id}) WHERE n.serial > 0 AND n.completedAt IS NULL }
    OR EXISTS { MATCH (n:Undo {tenant: tenant.id}) WHERE n.serial > 0 AND n.completedAt IS NULL } THEN 'compaction' END,
  CASE WHEN EXISTS { MATCH (:Memory {unembedded: tenant.id}) } THEN 'embedding' END
] AS name
FILTER name IS NOT NULL
RETURN tenant.id AS tenant, name
