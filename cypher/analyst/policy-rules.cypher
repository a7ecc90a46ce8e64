// How often did each policy rule save, hold, quarantine or block something?
MATCH (event:Event {tenant: $tenant})
WHERE event.type IN ['memory.saved', 'memory.held', 'memory.quarantined', 'text.blocked'] AND event.position > 0
RETURN event.rule AS rule, event.type AS outcome, count(*) AS events
ORDER BY events DESC, rule
