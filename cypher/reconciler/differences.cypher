// Takes $tenant, $spaces and $weights (each null for all), $after and $limit. Returns each difference's `envelope`, in order.
MATCH (event:Event {tenant: $tenant, type: 'reconciler.differed'})
USING INDEX event:Event(tenant, type, position)
WHERE event.position > $after
  AND ($spaces IS NULL OR event.space IN $spaces) AND ($weights IS NULL OR event.weights = $weights)
RETURN event.envelope AS envelope ORDER BY event.tenant, event.type, event.position LIMIT $limit
