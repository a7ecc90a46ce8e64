// Takes an $erasure's id. Returns the `count` of memories that its committed steps have erased.
MATCH (event:Event {erasure: $erasure})
WHERE event.type = 'memory.forgotten'
RETURN sum(event.count) AS count
