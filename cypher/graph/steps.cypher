// Takes the $ids of entities that are no aliases, and a $limit. Returns each triple of an active fact that one of them
// or its aliases is in, as list-relations does, but with the entities that its ends are names for.
UNWIND $ids AS id
MATCH (:Record {id: id})<-[:SAME_AS]-{0,1}()<-[:SUBJECT|OBJECT]-(triple)<-[:STATES]-(memory)
WHERE memory.status = 'ACTIVE'
WITH DISTINCT triple, memory LIMIT $limit
MATCH (subject)<-[:SUBJECT]-(triple)
MATCH (triple)-[:OBJECT]->(object)
RETURN memory.serial * 1000 + triple.index AS place, coalesce(subject.sameAs, subject.id) AS subject,
  triple.relation AS relation, coalesce(object.sameAs, object.id) AS object, triple.negated AS negated,
  memory.id AS memory
ORDER BY place
