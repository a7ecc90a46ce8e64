// Which facts were said in the most conversations?
MATCH (space:Space {tenant: $tenant})
MATCH (fact:Memory {space: space.id, status: 'ACTIVE', verbatim: false})-[:EVIDENCED_BY]->(source:Source)
WHERE fact.serial > 0
WITH space, fact, count(DISTINCT source.thread) AS conversations, count(source) AS sources
RETURN space.name AS space, fact.text AS fact, conversations, sources
ORDER BY conversations DESC, sources DESC, fact LIMIT 50
