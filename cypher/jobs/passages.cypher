// A part: the passages that say the fact `memory`. Of a document, which may have thousands, only the one it came from.
COLLECT {
  MATCH (memory)-[:DERIVED_FROM]->(passage {verbatim: true})
  RETURN passage
  UNION
  MATCH (memory {verbatim: false})-[own:EVIDENCED_BY]->({type: 'message'})<-[around:EVIDENCED_BY]-(passage {verbatim: true})
  WHERE around.start < own.end AND own.start < around.end
  RETURN passage
}
