// Takes $tenant, $limit and what event-matches takes. Returns each event's `envelope` and `hash`, in order.
MATCH (event:Event {tenant: $tenant})
USING INDEX event:Event(tenant, position)
WHERE
// include audit/event-matches
RETURN event.envelope AS envelope, event.hash AS hash ORDER BY event.tenant ASC, event.position ASC LIMIT $limit
