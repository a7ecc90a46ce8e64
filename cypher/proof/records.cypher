// Takes $groups of records ({ids, keys}), the keys of $undrawn properties, and a position, $upTo. Returns the `id` and
// `position` of each record that exists, and, unless it was changed after $upTo, all that its node `holds`: the values
// of the keys, how many drawn properties it has, its labels, the links that it owns, its triples, and whether it counts
// its recalls rightly. Lists, because a driver decodes them much faster than maps.
UNWIND $groups AS group
UNWIND group.ids AS id
MATCH (record:Record {id: id})
WITH id, group.keys AS keys, record, properties(record) AS stored
RETURN id, stored.position AS position, CASE WHEN stored.position <= $upTo THEN [
  [key IN keys | stored[key]],
  size(keys(stored)) - size([key IN $undrawn WHERE stored[key] IS NOT NULL]),
  labels(record),
  [(record)-[link]->(other) WHERE NOT link:EVIDENCED_BY|STATES | [type(link), other.id, properties(link)]] +
    [(record)<-[link:EVIDENCED_BY]-(other) | [type(link), other.id, properties(link)]],
  [(record)-[:STATES]->(triple) | [properties(triple), [(triple)-[link]->(other) | [type(link), other.id]]]],
  coalesce(stored.recalls, 0) = COUNT { (record)<-[use:SHOWED]-(event) WHERE event.found IS NULL OR use.rank < event.found }
] END AS holds
