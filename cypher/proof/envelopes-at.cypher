// Takes $tenant and $positions. Returns the `position` and `envelope` of each of those events.
UNWIND $positions AS position
MATCH (event:Event {tenant: $tenant, position: position})
RETURN position, event.envelope AS envelope
