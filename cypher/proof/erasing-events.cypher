// Takes $tenant, the positions $after and $upTo, and some $types. Returns the `envelope` of each event between them
// that is of one of those types or destroys a payload, in order.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.position <= $upTo
  AND (event.type IN $types OR event.envelope CONTAINS '"op":"erase"' OR event.envelope CONTAINS '"op":"remove"')
RETURN event.envelope AS envelope ORDER BY event.position
