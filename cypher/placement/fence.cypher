// Takes $tenant, whose head is locked. Puts a note that keeps the head in its place, which ends its keys and its
// commits on this server. Returns nothing.
MATCH (tenant:Tenant {id: $tenant})
CREATE (note:ClosedTenant)
SET note = properties(tenant)
DETACH DELETE tenant
