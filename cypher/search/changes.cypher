// Takes $space and its $revision. Of the first $most events in it $after a position, returns how many they are, whether
// one is at the revision, whether one merged or split entities, the serials of the memories that they changed, and the
// use of those that they showed.
MATCH (event:Event {space: $space})
USING INDEX event:Event(space, position)
WHERE event.position > $after
WITH event LIMIT $most
WITH collect(event) AS events
RETURN size(events) AS events,
  any(event IN events WHERE event.position = $revision) AS sawRevision,
  any(event IN events WHERE event.type STARTS WITH 'entity.') AS regrouped,
  COLLECT { UNWIND events AS event MATCH (event)-[:CHANGED]->(m) RETURN DISTINCT m.serial } AS changed,
  COLLECT {
    UNWIND events AS event
    MATCH (event)-[use:SHOWED]->(m) WHERE event.found IS NULL OR use.rank < event.found
    WITH DISTINCT m
    RETURN [m.serial, m.recalls, m.recalledAt]
  } AS used
