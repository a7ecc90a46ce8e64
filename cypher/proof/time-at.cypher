// Takes $tenant and $position. Returns when that event happened, as `at`.
MATCH (event:Event {tenant: $tenant, position: $position})
RETURN event.at AS at
