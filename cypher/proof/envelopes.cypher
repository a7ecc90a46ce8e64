// Takes $tenant and the positions $after and $upTo. Returns the envelope, as `text`, `hash` and `subtrees` of each
// event between them, in order.
MATCH (event:Event {tenant: $tenant})
WHERE event.position > $after AND event.position <= $upTo
RETURN event.envelope AS text, event.hash AS hash, event.subtrees AS subtrees ORDER BY event.position
