// Takes $tenant and $positions. Returns the `position`, `hash` and `subtrees` of each of those events.
UNWIND $positions AS position
MATCH (event:Event {tenant: $tenant, position: position})
RETURN position, event.hash AS hash, event.subtrees AS subtrees
