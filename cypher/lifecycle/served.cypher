// Takes $tenant, $spaces (null for all), a $recall's id, an $actor, and a $subject (a memory's id, or null).
// Returns for each event of the recall its `position`, the ids `shown`, how many of them it `found`, and
// the actor's `earlier` feedback on it.
MATCH (event:Event {recall: $recall})
WHERE event.tenant = $tenant AND event.type = 'recall.served' AND ($spaces IS NULL OR event.space IN $spaces)
RETURN event.position AS position, event.found AS found,
  COLLECT { MATCH (event)-[item:SHOWED]->(memory) RETURN memory.id ORDER BY item.rank } AS shown,
  head(COLLECT {
    MATCH (given:Event {recall: $recall})
    WHERE given.tenant = $tenant AND given.type = 'feedback.given' AND given.actor = $actor
      AND coalesce(given.subject, '') = coalesce($subject, '')
    RETURN given {.feedback, .outcome} ORDER BY given.position DESC
  }) AS earlier
