// Takes $tenant, memories' $ids, and how many $following messages of a conversation to look at. Returns each `memory`
// with the ids of the assistant's `replies` that could echo it: those informed by a recall that showed it or the
// passage around it, and those that followed one of its sources.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
CALL (memory) {
  UNWIND [memory] + COLLECT {
    MATCH (memory)-[own:EVIDENCED_BY]->()<-[around:EVIDENCED_BY]-(other)
    WHERE around.start < own.end AND own.start < around.end AND (memory.verbatim OR other.verbatim)
    RETURN other
  } AS shown
  MATCH (shown)<-[:SHOWED]-(event)
  MATCH (reply:Source {recall: event.recall})
  WHERE reply.tenant = $tenant
  RETURN reply
  UNION
  MATCH (memory)-[:EVIDENCED_BY]->(source)
  CALL (source) {
    MATCH (reply:Source {thread: source.thread})
    WHERE reply.serial > source.serial
    RETURN reply ORDER BY reply.thread, reply.serial LIMIT $following
  }
  RETURN reply
}
WITH id, reply
WHERE reply.role = 'ASSISTANT' AND reply.payload IS NOT NULL
RETURN id AS memory, collect(reply.id) AS replies
