// Takes a $tenant, a $type and a $run (null for all). Returns the `envelope` of each such event, oldest first.
MATCH (event:Event {tenant: $tenant, type: $type})
WHERE event.position > 0 AND ($run IS NULL OR event.run = $run)
RETURN event.envelope AS envelope ORDER BY event.position
