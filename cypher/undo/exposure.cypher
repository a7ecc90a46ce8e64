// Takes $exposed: {id, since, until}. Returns each recall that showed such a memory between those positions, oldest
// first: its `id`, `position`, time and `actor`, and the ids of what it `showed` of them.
UNWIND $exposed AS row
MATCH (:Record {id: row.id})<-[:SHOWED]-(event)
WHERE row.since < event.position <= row.until AND event.recall IS NOT NULL
WITH event.recall AS id, min(event.position) AS position, min(event.at) AS at, min(event.actor) AS actor,
  collect(DISTINCT row.id) AS showed
RETURN id, position, at, actor, showed ORDER BY position
