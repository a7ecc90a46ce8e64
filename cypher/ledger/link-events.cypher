// Ends a query that has each `event` with the `row` that draws it: {properties, changed, shown, concerns}.
CALL (event, row) {
  UNWIND row.changed AS item
  MATCH (memory:Record {id: item.id})
  CREATE (event)-[:CHANGED {position: event.position, status: item.status}]->(memory)
}
CALL (event, row) {
  UNWIND row.shown AS item
  MATCH (memory:Record {id: item.id})
  CREATE (event)-[:SHOWED {version: item.version, rank: item.rank}]->(memory)
  // What only stood beside the items was shown, and not used.
  FILTER event.found IS NULL OR item.rank < event.found
  SET memory.recalls = coalesce(memory.recalls, 0) + 1,
    memory.recalledAt = CASE WHEN memory.recalledAt > event.at THEN memory.recalledAt ELSE event.at END
}
CALL (event, row) {
  UNWIND row.concerns AS id
  MATCH (memory:Record {id: id})
  CREATE (event)-[:CONCERNS]->(memory)
}
