// Takes $tenant and $position. Returns that event's hash.
MATCH (event:Event {tenant: $tenant, position: $position})
RETURN event.hash AS hash
