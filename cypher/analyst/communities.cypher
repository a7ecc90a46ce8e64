// Which groups of entities belong together, by Louvain communities?
MATCH (space:Space {tenant: $tenant})
MATCH (fact:Memory {space: space.id, status: 'ACTIVE'})-[:STATES]->(triple:Triple {negated: false})
WHERE fact.serial > 0
MATCH (triple)-[:SUBJECT]->()-[:SAME_AS]->{0,1}(subject:Entity WHERE subject.sameAs IS NULL)
MATCH (triple)-[:OBJECT]->()-[:SAME_AS]->{0,1}(object:Entity WHERE object.sameAs IS NULL)
WITH gds.graph.project($graph, subject, object, {}, {undirectedRelationshipTypes: ['*']}) AS projection
FILTER projection IS NOT NULL
CALL gds.louvain.stream($graph, {concurrency: 1}) YIELD nodeId, communityId
WITH communityId, gds.util.asNode(nodeId) AS entity ORDER BY entity.name
WITH communityId, entity.space AS space, count(*) AS size, collect(entity.name)[..20] AS members
ORDER BY size DESC LIMIT 50
WITH collect({space: space, size: size, members: members}) AS found
FILTER size(found) > 0
CALL gds.graph.drop($graph) YIELD graphName
UNWIND found AS row
MATCH (space:Space {id: row.space})
RETURN space.name AS space, row.size AS size, row.members AS members
ORDER BY size DESC, members
