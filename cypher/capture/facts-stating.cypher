// Takes a $space, a subject's entity $key, $relations and $limit. Returns as `node` the facts that state one of them
// of it, but for those that are held or withheld.
MATCH (subject:Entity {space: $space, key: $key})
UNWIND $relations AS relation
MATCH (triple:Triple {subjectEntity: subject.id, relation: relation})<-[:STATES]-(fact)
USING INDEX triple:Triple(subjectEntity, relation, objectEntity)
WHERE triple.objectEntity IS NOT NULL AND fact.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
WITH DISTINCT fact ORDER BY fact.serial DESC LIMIT $limit
RETURN fact {.*, embedding: null, terms: null} AS node
