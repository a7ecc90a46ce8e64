// Takes $tenant and a $limit. Returns the `id` of facts that the latest feedback rated, and that have helped on balance.
MATCH (event:Event {tenant: $tenant, type: 'feedback.given'})
USING INDEX event:Event(tenant, type, position)
WHERE event.position > 0
WITH event ORDER BY event.tenant DESC, event.type DESC, event.position DESC LIMIT $limit
MATCH (event)-[:CHANGED]->(fact {verbatim: false, status: 'ACTIVE'})
WHERE fact.feedback + fact.outcomes > 0
RETURN DISTINCT fact.id AS id LIMIT $limit
