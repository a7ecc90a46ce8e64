// Takes $space, a $position and event $types. Returns a row if such an event of the space came after the position.
MATCH (event:Event {space: $space})
USING INDEX event:Event(space, position)
WHERE event.position > $position AND event.type IN $types
RETURN event.position AS position LIMIT 1
