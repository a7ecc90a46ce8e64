// A part: gives each `actor` who was shown $memory, of $tenant and within $spaces (null for all), with the `place` of
// the first time, `firstAt`, `lastAt`, and how many `recalls` and other `reads` there were.
MATCH (memory:Record {id: $memory})<-[link:SHOWED|CONCERNS]-(event)
WHERE memory.tenant = $tenant AND ($spaces IS NULL OR memory.space IN $spaces)
  AND (type(link) = 'SHOWED' OR event.type = 'content.read')
WITH event.actor AS actor, min(event.position) AS place, min(event.at) AS firstAt, max(event.at) AS lastAt,
  count(CASE event.type WHEN 'recall.served' THEN 1 END) AS recalls,
  count(CASE WHEN event.type <> 'recall.served' THEN 1 END) AS reads
