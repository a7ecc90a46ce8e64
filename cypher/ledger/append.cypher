// Takes $tenant, its new $head, and $events: {properties, changed, shown, concerns}. Returns nothing.
MATCH (tenant:Tenant {id: $tenant})
SET tenant += $head
WITH tenant
UNWIND $events AS row
CREATE (event:Event)
SET event = row.properties
CALL (event, row) {
  UNWIND row.changed AS item
  MATCH (memory:Record {id: item.id})
  CREATE (event)-[:CHANGED {position: row.properties.position, status: item.status}]->(memory)
}
CALL (event, row) {
  UNWIND row.shown AS item
  MATCH (memory:Record {id: item.id})
  CREATE (event)-[:SHOWED {version: item.version, rank: item.rank}]->(memory)
  SET memory.recalls = coalesce(memory.recalls, 0) + 1, memory.recalledAt = row.properties.at
}
CALL (event, row) {
  UNWIND row.concerns AS id
  MATCH (memory:Record {id: id})
  CREATE (event)-[:CONCERNS]->(memory)
}
