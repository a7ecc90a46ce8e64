// Takes $tenant and the positions $after and $upTo. Returns the `sources`, `recalls` and `modelTokens` between them.
// What a worker writes, such as a summary, is no source of the tenant's.
UNWIND ['model.used', 'source.received', 'recall.served'] AS type
MATCH (event:Event {tenant: $tenant, type: type})
USING INDEX event:Event(tenant, type, position)
WHERE event.position > $after AND event.position <= $upTo
RETURN count(CASE WHEN type = 'source.received' AND NOT event.actor STARTS WITH 'worker:' THEN true END) AS sources,
  count(DISTINCT CASE type WHEN 'recall.served' THEN event.recall END) AS recalls,
  sum(event.inputTokens + event.outputTokens) AS modelTokens
