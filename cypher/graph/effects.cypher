// Takes the ids of $records and $recalls, and what `reached` takes. Returns a step to each thing that one bore on.
CALL () {
  UNWIND $records AS near
  MATCH (:Record {id: near})<-[link:EVIDENCED_BY|DERIVED_FROM]-(other)
  RETURN near, other, other.id AS id, CASE WHEN link:EVIDENCED_BY THEN 'EVIDENCE' ELSE 'DERIVATION' END AS edge,
    'MEMORY' AS kind
  UNION ALL
  UNWIND $records AS near
  MATCH (:Record {id: near})-[:SUPERSEDED_BY]->(other)
  RETURN near, other, other.id AS id, 'SUPERSESSION' AS edge, 'MEMORY' AS kind
  UNION ALL
  UNWIND $records AS near
  MATCH (memory:Record {id: near})
  WHERE memory.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
    AND NOT EXISTS { MATCH (closed:Record {id: memory.space}) WHERE closed.erasure IS NOT NULL }
  MATCH (memory)-[:STATES]->{0,1}()-[:MENTIONS|SUBJECT|OBJECT]->(other)
  RETURN near, other, coalesce(other.sameAs, other.id) AS id, 'MENTION' AS edge, 'ENTITY' AS kind
  UNION ALL
  UNWIND CASE WHEN 'RECALL' IN $kinds THEN $records ELSE [] END AS near
  MATCH (:Record {id: near})<-[:SHOWED]-(other)
  WHERE other.recall IS NOT NULL
  RETURN near, other, other.recall AS id, 'RECALL' AS edge, 'RECALL' AS kind
  UNION ALL
  UNWIND $recalls AS near
  MATCH (other:Source {recall: near})
  RETURN near, other, other.id AS id, 'REPLY' AS edge, 'SOURCE' AS kind
}
// include graph/reached
