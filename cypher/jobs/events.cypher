// Takes a stretch and $types. Returns the `envelope` of each of its events of those types, in order.
// include jobs/stretch
  AND event.type IN $types
RETURN event.envelope AS envelope ORDER BY event.position
