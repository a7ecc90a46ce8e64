// Takes $tenant, whose nodes are all deleted, and deletes the note that said to. Returns nothing.
MATCH (note:ClosedTenant {id: $tenant})
DELETE note
