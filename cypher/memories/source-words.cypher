// Takes sources' $ids. Returns each `id` with its `text`, `evidence` and `echoes`, and as `unusual` the standing of each of
// its memories that is not an active fact.
UNWIND $ids AS id
MATCH (source:Record {id: id})
RETURN id, source.text AS text, source.evidence AS evidence, source.echoes AS echoes, COLLECT {
  MATCH (source)<-[:EVIDENCED_BY]-(memory)
  WHERE memory.verbatim OR memory.status <> 'ACTIVE'
  RETURN memory {.id, .status, .verbatim, .supersededBy}
} AS unusual
