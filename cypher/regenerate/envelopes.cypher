// Takes a $tenant, $after and $upTo. Returns the `envelope` of each event between those positions, in order.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.position <= $upTo
RETURN event.envelope AS envelope ORDER BY event.position
