// Takes $rows, as snapshot-read-events returns them. Leaves out an event that touches no copied memory, or that changed
// one that was not copied, since its rule could tell what that one is about. Returns how many it wrote, as `count`.
UNWIND $rows AS row
LET lost = [item IN row.links WHERE NOT EXISTS { MATCH (:Record {id: item.to}) }]
FILTER size(lost) < size(row.links) AND none(item IN lost WHERE item.type = 'CHANGED')
CREATE (event:Event)
SET event = row.properties
CALL (row, event) {
  UNWIND row.links AS item
  MATCH (to:Record {id: item.to})
  CREATE (event)-[link:$(item.type)]->(to)
  SET link = item.properties
}
RETURN count(event) AS count
