// Takes $tenant, its last $serial, and $strays: {id, serial}. Deletes those records, and those whose serial the ledger
// has not given. Returns nothing.
CALL () {
  UNWIND $strays AS row
  MATCH (record:Record {tenant: $tenant, serial: row.serial})
  WHERE coalesce(record.id, '') = coalesce(row.id, '')
  RETURN record
  UNION
  MATCH (record:Record {tenant: $tenant}) WHERE record.serial <= 0 RETURN record
  UNION
  MATCH (record:Record {tenant: $tenant}) WHERE record.serial > $serial RETURN record
}
OPTIONAL MATCH (record)-[:STATES]->(triple)
DETACH DELETE triple, record
