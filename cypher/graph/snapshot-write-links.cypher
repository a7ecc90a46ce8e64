// Takes $rows, as snapshot-read-links returns them. What leads to something that was not copied is left out.
// Returns nothing.
UNWIND $rows AS row
MATCH (from:Record {id: row.id})
CALL (row, from) {
  UNWIND row.links AS item
  MATCH (to:Record {id: item.to})
  CREATE (from)-[link:$(item.type)]->(to)
  SET link = item.properties
}
CALL (row, from) {
  UNWIND row.triples AS item
  MATCH (subject:Record {id: item.subjectEntity})
  MATCH (object:Record {id: item.objectEntity})
  CREATE (from)-[:STATES]->(triple:Triple), (triple)-[:SUBJECT]->(subject), (triple)-[:OBJECT]->(object)
  SET triple = item
}
