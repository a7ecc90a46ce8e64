// Takes the snapshot's $properties: {tenant, position, at, complete}. Returns nothing.
MERGE (snapshot:Snapshot {tenant: $properties.tenant})
SET snapshot = $properties
