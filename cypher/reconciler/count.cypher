// Takes $tenant, an event $type, and $spaces and $weights (each null for all). Returns the `count` of such events.
MATCH (event:Event {tenant: $tenant, type: $type})
USING INDEX event:Event(tenant, type, position)
WHERE event.position > 0
  AND ($spaces IS NULL OR event.space IN $spaces) AND ($weights IS NULL OR event.weights = $weights)
RETURN count(event) AS count
