// Takes records' $ids and a position, $upTo. Returns the `id` and `position` of each that exists, and, unless it was
// changed after $upTo, all that its node `holds`: properties, labels, the links that it owns, triples and times shown.
UNWIND $ids AS id
MATCH (record:Record {id: id})
RETURN id, record.position AS position, CASE WHEN record.position <= $upTo THEN [
  record {.*, embedding: null},
  labels(record),
  [(record)-[link]->(other) WHERE NOT link:EVIDENCED_BY|STATES | [type(link), other.id, properties(link)]] +
    [(record)<-[link:EVIDENCED_BY]-(other) | [type(link), other.id, properties(link)]],
  [(record)-[:STATES]->(triple) | [properties(triple), [(triple)-[link]->(other) | [type(link), other.id, {}]]]],
  COUNT { (record)<-[:SHOWED]-() }
] END AS holds
