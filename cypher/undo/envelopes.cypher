// Takes an $undo and event $types. Returns the `envelope` of each such event of it, in order.
MATCH (event:Event {undo: $undo})
WHERE event.type IN $types
RETURN event.envelope AS envelope ORDER BY event.position
