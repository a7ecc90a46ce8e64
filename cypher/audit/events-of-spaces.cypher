// Takes $spaces, $limit and what event-matches takes. Returns each event's `envelope` and `hash`, in order.
UNWIND $spaces AS space
CALL (space) {
  MATCH (event:Event {space: space})
  USING INDEX event:Event(space, position)
  WHERE
  // include audit/event-matches
  RETURN event ORDER BY event.space ASC, event.position ASC LIMIT $limit
}
WITH event ORDER BY event.position ASC LIMIT $limit
RETURN event.envelope AS envelope, event.hash AS hash
