// Takes $tenant, whole $types, $limit and what event-matches takes. Returns each event's `envelope` and `hash`, in order.
UNWIND $types AS type
CALL (type) {
  MATCH (event:Event {tenant: $tenant, type: type})
  USING INDEX event:Event(tenant, type, position)
  WHERE
  // include audit/event-matches
  RETURN event ORDER BY event.tenant ASC, event.type ASC, event.position ASC LIMIT $limit
}
WITH event ORDER BY event.position ASC LIMIT $limit
RETURN event.envelope AS envelope, event.hash AS hash
