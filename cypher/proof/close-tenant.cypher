// Takes $tenant and its $keyring. Deletes its head, which ends its keys and its commits, and leaves a note that an
// erasure, a restore or a move is under way. Returns nothing.
MERGE (note:ClosedTenant {id: $tenant, keyring: $keyring})
SET note = {id: $tenant, keyring: $keyring}
WITH true AS noted
MATCH (tenant:Tenant {id: $tenant})
DETACH DELETE tenant
