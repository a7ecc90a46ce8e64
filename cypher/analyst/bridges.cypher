// Which entities join parts of the graph that would otherwise be far apart, by betweenness?
MATCH (space:Space {tenant: $tenant})
MATCH (fact:Memory {space: space.id, status: 'ACTIVE'})-[:STATES]->(triple:Triple {negated: false})
WHERE fact.serial > 0
MATCH (triple)-[:SUBJECT]->()-[:SAME_AS]->{0,1}(subject:Entity WHERE subject.sameAs IS NULL)
MATCH (triple)-[:OBJECT]->()-[:SAME_AS]->{0,1}(object:Entity WHERE object.sameAs IS NULL)
WITH gds.graph.project($graph, subject, object, {}, {undirectedRelationshipTypes: ['*']}) AS projection
FILTER projection IS NOT NULL
CALL gds.betweenness.stream($graph, {samplingSize: 1000, samplingSeed: 1}) YIELD nodeId, score
WITH nodeId, score ORDER BY score DESC LIMIT 50
WITH collect({entity: gds.util.asNode(nodeId), score: score}) AS found
FILTER size(found) > 0
CALL gds.graph.drop($graph) YIELD graphName
UNWIND found AS row
FILTER row.score > 0
MATCH (space:Space {id: row.entity.space})
RETURN space.name AS space, row.entity.name AS entity, round(row.score, 3) AS score
ORDER BY score DESC, entity
