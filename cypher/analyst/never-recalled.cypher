// Which active facts has no recall ever shown, oldest first?
MATCH (space:Space {tenant: $tenant})
MATCH (fact:Memory {space: space.id, status: 'ACTIVE', verbatim: false})
WHERE fact.serial > 0 AND NOT EXISTS { (fact)<-[:SHOWED]-() }
RETURN space.name AS space, fact.text AS fact, fact.createdAt AS createdAt
ORDER BY createdAt LIMIT 100
