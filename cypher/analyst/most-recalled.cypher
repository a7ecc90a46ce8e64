// Which memories do recalls show most, and to how many readers?
MATCH (space:Space {tenant: $tenant})
MATCH (memory:Memory {space: space.id, status: 'ACTIVE'})<-[:SHOWED]-(recall:Event)
WHERE memory.serial > 0
WITH space, memory, count(recall) AS recalls, count(DISTINCT recall.actor) AS readers, max(recall.at) AS lastAt
RETURN space.name AS space, coalesce(memory.visibleText, memory.text) AS memory, recalls, readers, lastAt
ORDER BY recalls DESC, memory LIMIT 50
