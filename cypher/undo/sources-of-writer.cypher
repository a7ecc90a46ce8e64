// Takes the actor who is their $writer. Returns the sources: see target-row.
MATCH (source:Source {tenant: $tenant, writer: $writer})
USING INDEX source:Source(tenant, writer)
// include undo/target-row
