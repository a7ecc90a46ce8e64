// Takes $tenant. Gives it back the head that `fence` took. Returns nothing.
MATCH (note:ClosedTenant {id: $tenant})
WHERE note.position IS NOT NULL
CREATE (tenant:Tenant)
SET tenant = properties(note)
DELETE note
