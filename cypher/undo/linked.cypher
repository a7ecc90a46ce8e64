// Takes memories' $ids and the rule of what is $split off a fact. Returns as `others` the memories that replaced, were
// replaced by or conflict with one of them, at any remove, or did before an undo, or are parts of the same fact; and
// as `linked` those of the ids that have any.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
CALL (memory) {
  MATCH (memory)-[:SUPERSEDED_BY|CONFLICTS_WITH*1..]-(other) RETURN DISTINCT other
  UNION
  MATCH (memory)-[part:DERIVED_FROM]-(other) WHERE startNode(part).rule = $split RETURN other
  UNION
  MATCH (memory)<-[:CONCERNS]-(event)-[:CHANGED]->(other) WHERE event.undo IS NOT NULL RETURN other
}
RETURN collect(DISTINCT id) AS linked, collect(DISTINCT other.id) AS others
