// Takes $tenant and $events, as `append` does but without their envelopes, and makes their nodes and relationships
// anew. Returns nothing.
UNWIND $events AS row
MATCH (event:Event {tenant: $tenant, position: row.properties.position})
WITH event, row, row.properties AS drawn
SET event = drawn {.*, envelope: event.envelope}
CALL (event) {
  MATCH (event)-[link]->(other)
  LET used = type(link) = 'SHOWED' AND (event.found IS NULL OR link.rank < event.found)
  DELETE link
  FOREACH (_ IN CASE WHEN used THEN [1] ELSE [] END | SET other.recalls = other.recalls - 1)
}
// include ledger/link-events
