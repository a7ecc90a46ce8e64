// A part. Takes a $space or an $undo, the positions $from and $to, $verbatim (null for both) and the $telling types of
// event. Makes each `memory` that stands otherwise at the end than at the start, its status as it `was` and is `now`,
// and the event that is `why`. `kindOf` in core/queries/changes.ts says the same of two statuses.
CALL () {
  MATCH (event:Event {space: $space})
  USING INDEX event:Event(space, position)
  WHERE $from < event.position <= $to
  RETURN event
  UNION ALL
  MATCH (event:Event {undo: $undo})
  USING INDEX event:Event(undo)
  RETURN event
}
FILTER event.type IN $telling
MATCH (event)-[change:CHANGED]->(memory)
WHERE memory.serial > $after AND ($verbatim IS NULL OR memory.verbatim = $verbatim)
WITH memory, event, change ORDER BY event.position
WITH memory, collect(event) AS events, collect(change.status)[-1] AS now
WITH memory, now, coalesce([event IN events WHERE event.type <> 'memory.restated'][-1], events[-1]) AS why, head(COLLECT {
  MATCH (memory)<-[change:CHANGED]-()
  WHERE change.position <= $from
  RETURN change.status ORDER BY change.position DESC LIMIT 1
}) AS was
WHERE now = 'ACTIVE' OR was = 'ACTIVE' OR (was <> now AND 'UNDONE' IN [was, now])
