// Takes $erased: {id, position, fields}, where `fields` are the properties that must be gone. Returns for each `id` what
// is left: `payloads` from before, `fields`, `links` to triples and entities, and live memories `derived` from it.
// A record that was written anew since, as a space is when its name is used again, is judged by its payloads alone.
UNWIND $erased AS row
OPTIONAL MATCH (record:Record {id: row.id})
WHERE size(row.fields) > 0 AND (record:Memory OR record:Source OR record.position <= row.position)
RETURN row.id AS id,
  COUNT {
    MATCH (payload:Payload {record: row.id})
    WHERE payload.position < row.position AND (payload.body IS NOT NULL OR payload.salt IS NOT NULL)
  } AS payloads,
  [field IN row.fields WHERE record[field] IS NOT NULL] AS fields,
  COUNT { (record)-[:STATES|MENTIONS]->() } AS links,
  COUNT {
    MATCH (record)<-[:DERIVED_FROM]-(derived)
    WHERE derived.payload IS NOT NULL AND derived.extractorVersion IN $versions
  } AS derived
