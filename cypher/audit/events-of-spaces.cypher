// Takes $spaces, $limit and what event-matches takes. Returns each event's `envelope` and `hash`, in order.
UNWIND $spaces AS space
CALL (space) {
  MATCH (event:Event {space: space})
  USING INDEX event:Event(space, position)
  WHERE
  // include audit/event-matches
  RETURN event ORDER BY event.space, event.position LIMIT $limit
}
RETURN event.envelope AS envelope, event.hash AS hash ORDER BY event.position LIMIT $limit
