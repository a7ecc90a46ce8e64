// Takes $tenant, the $drawn records ({id, label}), the ids that they and their events link to, as $linked, and the
// $removed records ({id, serial}). Returns nothing.
// Clears what `project` would leave of a damaged node. A record that is linked to before it is drawn gets a bare node.
CALL () {
  UNWIND $removed AS row
  MATCH (record:Record {id: row.id})
  WHERE record.serial = row.serial
  DETACH DELETE record
}
CALL () {
  UNWIND $drawn AS row
  MATCH (record:Record {id: row.id})
  REMOVE record:$([label IN labels(record) WHERE NOT label IN ['Record', row.label]])
  WITH record
  MATCH (record)-[link]->()
  WHERE NOT link:EVIDENCED_BY|STATES
  DELETE link
}
CALL () {
  UNWIND $linked AS id
  MERGE (record:Record {id: id})
  ON CREATE SET record.tenant = $tenant, record.serial = 0
}
