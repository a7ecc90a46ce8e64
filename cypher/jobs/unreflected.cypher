// Takes a stretch, the $versions that mark derived memories, and $least and $most. For each subject of a fact that it
// changed, returns the `ids` of the newest active facts that people said of it and that nothing was derived from.
// include jobs/stretch
MATCH (event)-[:CHANGED]->({role: 'USER', status: 'ACTIVE'})-[:STATES]->()-[:SUBJECT]->(subject)
WITH DISTINCT subject
WITH COLLECT {
  MATCH (subject)<-[:SUBJECT]-()<-[:STATES]-(fact {role: 'USER', status: 'ACTIVE', atomic: true})
  WHERE NOT EXISTS { MATCH (fact)<-[:DERIVED_FROM]-(derived) WHERE derived.extractorVersion IN $versions }
  RETURN fact.id ORDER BY fact.serial DESC LIMIT $most
} AS ids
WHERE size(ids) >= $least
RETURN reverse(ids) AS ids
