// Takes memories' $ids and a $limit. Returns each `id` with how many `recalls` showed it, and as `steps` the events
// that changed or concerned it, in order: the last $limit, which leave out restatements first.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
RETURN id, coalesce(memory.recalls, 0) AS recalls, COLLECT {
  MATCH (memory)<-[:CHANGED|CONCERNS]-(event)
  WITH DISTINCT event ORDER BY event.type = 'memory.restated', event.position DESC LIMIT $limit
  OPTIONAL MATCH (key:Record {id: event.actor})
  RETURN event {.position, .type, .at, .actor, .rule, .policy, actorName: key.name} ORDER BY event.position
} AS steps
