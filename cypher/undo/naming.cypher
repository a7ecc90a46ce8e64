// Takes entities' $ids. Returns the `id` of each fact that names one, or that rests on a passage which does.
UNWIND $ids AS id
MATCH (entity:Record {id: id})
CALL (entity) {
  MATCH (entity)<-[:SUBJECT|OBJECT]-()<-[:STATES]-(fact) RETURN fact
  UNION
  MATCH (entity)<-[:MENTIONS]-()-[passage:EVIDENCED_BY]->()<-[words:EVIDENCED_BY]-(fact)
  WHERE NOT fact.verbatim AND words.start < passage.end AND passage.start < words.end
  RETURN fact
}
RETURN DISTINCT fact.id AS id
