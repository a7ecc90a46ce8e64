// Takes $tenant and $spaces (null for all). Returns each `rule` that has blocked text, with the `count` of times.
MATCH (event:Event {tenant: $tenant, type: 'text.blocked'})
WHERE event.position > 0 AND ($spaces IS NULL OR event.space IN $spaces)
RETURN event.rule AS rule, sum(event.count) AS count ORDER BY rule
