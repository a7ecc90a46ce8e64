// Takes an $undo. Returns the positions of its `first` and `last` events, and as `exposed` each memory that it took
// back words of: {id, since, until}.
MATCH (event:Event {undo: $undo})
OPTIONAL MATCH (event)-[:CHANGED]->(memory) WHERE event.since IS NOT NULL
RETURN min(event.position) AS first, max(event.position) AS last,
  collect(CASE WHEN memory IS NOT NULL THEN {id: memory.id, since: event.since, until: event.position} END) AS exposed
