// Takes $tenant, $spaces (null for all), the $types of events that begin a run, $before and $limit. Returns each such
// `event`, newest first, with the types that it `caused`, and the review or erasure that it opened as its `subject`.
UNWIND $types AS type
CALL (type) {
  MATCH (event:Event {tenant: $tenant, type: type})
  USING INDEX event:Event(tenant, type, position)
  WHERE event.position < $before AND ($spaces IS NULL OR event.space IN $spaces)
  RETURN event ORDER BY event.tenant DESC, event.type DESC, event.position DESC LIMIT $limit
}
WITH event ORDER BY event.position DESC LIMIT $limit
OPTIONAL MATCH (subject:Record {id: coalesce(event.review, event.erasure)})
RETURN event {.*, envelope: null, subtrees: null} AS event,
  subject {.state, .decidedAt, .completedAt, .held} AS subject,
  COLLECT {
    MATCH (effect:Event {tenant: $tenant})
    USING INDEX effect:Event(tenant, position)
    WHERE effect.position > event.position AND effect.position <= event.position + 64 AND effect.cause = event.position
      AND ($spaces IS NULL OR effect.space IN $spaces)
    RETURN DISTINCT effect.type
  } AS caused
ORDER BY event.position DESC
