// Takes $tenant, $spaces (null for all) and a $recall's id. Returns its events' `envelope` and `hash`, in order.
MATCH (event:Event {recall: $recall})
USING INDEX event:Event(recall)
WHERE event.tenant = $tenant AND event.type = 'recall.served' AND ($spaces IS NULL OR event.space IN $spaces)
RETURN event.envelope AS envelope, event.hash AS hash ORDER BY event.position
