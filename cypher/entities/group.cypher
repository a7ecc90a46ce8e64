// A part: takes `found` entities, and returns as `node` each with its principal and that one's aliases.
MATCH (principal:Record {id: coalesce(found.sameAs, found.id)})
UNWIND [principal] + COLLECT { MATCH (principal)<-[:SAME_AS]-(alias) RETURN alias } AS entity
WITH DISTINCT entity
RETURN properties(entity) AS node
