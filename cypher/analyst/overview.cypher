// How much does each space hold, by kind and status?
MATCH (space:Space {tenant: $tenant})
MATCH (memory:Memory {space: space.id})
WHERE memory.serial > 0
RETURN space.name AS space, memory.verbatim AS verbatim, memory.kind AS kind, memory.status AS status,
  count(*) AS memories
ORDER BY space, verbatim, kind, status
