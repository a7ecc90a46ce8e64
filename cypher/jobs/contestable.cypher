// Takes a stretch, and the ids of $entities that it merged. Returns the `id` and `space` of each active fact that it
// changed, or that names one of those, where a person said it or said something of the same subject.
CALL () {
  // include jobs/stretch
  MATCH (event)-[:CHANGED]->(memory)
  RETURN memory
  UNION
  UNWIND $entities AS id
  MATCH (:Record {id: id})<-[:SUBJECT|OBJECT]-()<-[:STATES]-(memory)
  RETURN memory
}
WITH memory
WHERE memory.status = 'ACTIVE' AND EXISTS {
  MATCH (memory)-[:STATES]->()-[:SUBJECT]->(subject)
  WHERE memory.role = 'USER' OR EXISTS { (subject)-[:SAME_AS]-{0,2}()<-[:SUBJECT]-()<-[:STATES]-({role: 'USER'}) }
}
RETURN memory.id AS id, memory.space AS space ORDER BY memory.serial
