// How many facts and verbatim memories were stored each day?
MATCH (space:Space {tenant: $tenant})
MATCH (memory:Memory {space: space.id})
WHERE memory.serial > 0
RETURN left(memory.createdAt, 10) AS day, count(CASE WHEN NOT memory.verbatim THEN 1 END) AS facts,
  count(CASE WHEN memory.verbatim THEN 1 END) AS verbatim
ORDER BY day
