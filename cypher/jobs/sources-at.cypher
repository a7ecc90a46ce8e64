// Takes $tenant and the $positions of events at which a source began to be decided on. Returns in order the `envelope`
// of the event that stored each: that one, or one that follows in the same command.
UNWIND $positions AS position
CALL (position) {
  MATCH (event:Event {tenant: $tenant})
  USING INDEX event:Event(tenant, position)
  WHERE event.position >= position AND event.envelope CONTAINS '"kind":"source"'
  RETURN event ORDER BY event.tenant, event.position LIMIT 1
}
RETURN event.envelope AS envelope ORDER BY event.position
