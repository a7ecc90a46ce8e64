// Takes $tenant, $memories ({id, shownAs}: the memories as which a recall may have shown it), and how many $following
// messages of a conversation to look at. Returns each `memory` with the ids of the assistant's `replies` that could
// echo it: those informed by such a recall, and those that followed such a reply or one of its sources.
UNWIND $memories AS row
MATCH (memory:Record {id: row.id})
CALL (memory, row) {
  UNWIND row.shownAs AS shown
  MATCH (:Record {id: shown})<-[:SHOWED]-(event)
  MATCH (source:Source {recall: event.recall})
  USING INDEX SEEK source:Source(recall)
  WHERE source.tenant = $tenant
  RETURN source
  UNION
  MATCH (memory)-[:EVIDENCED_BY]->(source)
  RETURN source
}
UNWIND [source] + COLLECT {
  MATCH (later:Source {thread: source.thread})
  USING INDEX SEEK later:Source(thread, serial)
  WHERE later.serial > source.serial
  RETURN later ORDER BY later.thread, later.serial LIMIT $following
} AS reply
WITH DISTINCT row.id AS id, reply
WHERE reply.role = 'ASSISTANT' AND reply.payload IS NOT NULL
RETURN id AS memory, collect(reply.id) AS replies
