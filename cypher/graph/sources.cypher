// Takes $tenant, $spaces (null for all), sources' $ids and the $readable statuses. Returns each `source` without its
// text, and the id of a `memory` that rests on it: a readable one, if there is any.
UNWIND $ids AS id
MATCH (source:Record {id: id})
WHERE source:Source AND source.tenant = $tenant AND ($spaces IS NULL OR source.space IN $spaces)
CALL (source) {
  MATCH (source)<-[:EVIDENCED_BY]-(memory)
  RETURN memory ORDER BY memory.status IN $readable DESC, memory.serial LIMIT 1
}
RETURN source {.*, text: null, evidence: null, metadataEntries: null} AS source, memory.id AS memory
