// Takes $tenant, $spaces (null for all), and $since and $until (either may be null). Returns each UTC `day` on which
// something was counted, oldest first, with its `counts`.
UNWIND ['model.used', 'model.failed', 'source.received', 'recall.served'] AS type
MATCH (event:Event {tenant: $tenant, type: type})
USING INDEX event:Event(tenant, type, position)
WHERE event.position > 0
  AND ($spaces IS NULL OR event.space IN $spaces)
  AND ($since IS NULL OR event.at >= $since)
  AND ($until IS NULL OR event.at < $until)
RETURN left(event.at, 10) AS day, {
  calls: sum(event.calls),
  inputTokens: sum(event.inputTokens),
  outputTokens: sum(event.outputTokens),
  tokensSaved: sum(event.tokensSaved),
  failures: count(CASE type WHEN 'model.failed' THEN true END),
  sources: count(CASE WHEN type = 'source.received' AND NOT event.actor STARTS WITH 'worker:' THEN true END),
  recalls: count(DISTINCT CASE type WHEN 'recall.served' THEN event.recall END)
} AS counts
ORDER BY day
