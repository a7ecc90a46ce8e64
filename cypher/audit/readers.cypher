// A part: for each `memory`, gives each `actor` who was shown it, with the `place` of the first time, `firstAt`,
// `lastAt`, and how many `recalls` and other `reads` there were. Whoever was shown a fact's sentence was shown the
// fact, unless its words were hidden or erased by then.
CALL (memory) {
  RETURN memory AS shown
  UNION
  MATCH (memory {verbatim: false})-[own:EVIDENCED_BY]->()<-[around:EVIDENCED_BY]-(passage {verbatim: true})
  WHERE around.start < own.end AND own.start < around.end
  RETURN passage AS shown
}
MATCH (shown)<-[link:SHOWED|CONCERNS]-(event)
WHERE type(link) = 'SHOWED' OR event.type IN ['content.read', 'passport.exported']
LET statuses = [one IN [memory, shown] WHERE shown <> memory | head(COLLECT {
  MATCH (one)<-[change:CHANGED]-() WHERE change.position < event.position
  RETURN change.status ORDER BY change.position DESC LIMIT 1
})]
FILTER coalesce(statuses[0], 'ACTIVE') IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'] OR statuses[0] = statuses[1]
WITH DISTINCT memory, event
WITH memory, event.actor AS actor, min(event.position) AS place, min(event.at) AS firstAt, max(event.at) AS lastAt,
  count(CASE event.type WHEN 'recall.served' THEN 1 END) AS recalls,
  count(CASE WHEN event.type <> 'recall.served' THEN 1 END) AS reads
