// Takes $tenant, memories' $ids, and how many $following messages of a conversation to look at. Returns each `memory`
// with the ids of the assistant's `replies` that could echo it: those informed by a recall that showed it or the
// passage around it, and those that followed such a reply or one of its sources.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
CALL (memory) {
  UNWIND [memory] + COLLECT {
    MATCH (memory)-[own:EVIDENCED_BY]->()<-[around:EVIDENCED_BY]-(other)
    WHERE around.start < own.end AND own.start < around.end AND (memory.verbatim OR other.verbatim)
    RETURN other
  } AS shown
  MATCH (shown)<-[:SHOWED]-(event)
  MATCH (source:Source {recall: event.recall})
  WHERE source.tenant = $tenant
  RETURN source
  UNION
  MATCH (memory)-[:EVIDENCED_BY]->(source)
  RETURN source
}
UNWIND [source] + COLLECT {
  MATCH (later:Source {thread: source.thread})
  WHERE later.serial > source.serial
  RETURN later ORDER BY later.thread, later.serial LIMIT $following
} AS reply
WITH DISTINCT id, reply
WHERE reply.role = 'ASSISTANT' AND reply.payload IS NOT NULL
RETURN id AS memory, collect(reply.id) AS replies
