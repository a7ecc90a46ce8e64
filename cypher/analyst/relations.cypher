// Which relations do active facts use most?
MATCH (space:Space {tenant: $tenant})
MATCH (fact:Memory {space: space.id, status: 'ACTIVE'})-[:STATES]->(triple:Triple)
WHERE fact.serial > 0
RETURN triple.relation AS relation, count(*) AS triples, count(DISTINCT space) AS spaces, min(fact.text) AS example
ORDER BY triples DESC, relation LIMIT 50
