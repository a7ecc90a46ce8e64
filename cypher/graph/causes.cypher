// Takes the ids of $records and $recalls, and what `reached` takes. Returns a step to each thing that bore on one.
CALL () {
  UNWIND $records AS near
  MATCH (:Record {id: near})-[link:EVIDENCED_BY|DERIVED_FROM]->(other)
  RETURN near, other, other.id AS id, CASE WHEN link:EVIDENCED_BY THEN 'EVIDENCE' ELSE 'DERIVATION' END AS edge,
    CASE WHEN link:EVIDENCED_BY THEN 'SOURCE' ELSE 'MEMORY' END AS kind
  UNION ALL
  UNWIND $records AS near
  MATCH (:Record {id: near})<-[link:SUPERSEDED_BY|REVIEWS]-(other)
  RETURN near, other, other.id AS id, CASE WHEN link:REVIEWS THEN 'REVIEW' ELSE 'SUPERSESSION' END AS edge,
    CASE WHEN link:REVIEWS THEN 'REVIEW' ELSE 'MEMORY' END AS kind
  UNION ALL
  UNWIND $records AS near
  MATCH (source:Record {id: near})
  MATCH (other:Event {recall: source.recall})
  USING INDEX other:Event(recall)
  WHERE other.type = 'recall.served'
  RETURN near, other, other.recall AS id, 'REPLY' AS edge, 'RECALL' AS kind
  UNION ALL
  UNWIND $recalls AS near
  MATCH (:Event {recall: near})-[:SHOWED]->(other)
  RETURN near, other, other.id AS id, 'RECALL' AS edge, 'MEMORY' AS kind
}
// include graph/reached
