// Takes a $space, a $thread (or null), $recalls, the $statuses in which any of the space's sensitive facts counts, and
// two limits: the $turns of the conversation and the $latest of each status. Returns as `node` the held and sensitive
// facts that a reply could echo, each with how many `turns` ago it was said here (or null), and whether it was `shown`.
CALL () {
  MATCH (source:Source {thread: $thread})
  USING INDEX source:Source(thread, serial)
  WHERE source.serial > 0
  WITH source ORDER BY source.thread DESC, source.serial DESC LIMIT $turns
  WITH collect(source) AS sources
  UNWIND range(0, size(sources) - 1) AS turns
  WITH sources[turns] AS source, turns
  MATCH (fact)-[:EVIDENCED_BY]->(source)
  RETURN fact, turns, false AS shown
  UNION ALL
  UNWIND $recalls AS recall
  MATCH (:Event {recall: recall})-[:SHOWED]->(seen)
  WHERE seen.space = $space
  UNWIND [seen] + [(drawn)-[:DERIVED_FROM]->(seen) WHERE seen.sensitivity = 'SENSITIVE' | drawn] AS fact
  RETURN fact, null AS turns, true AS shown
  UNION ALL
  UNWIND $statuses AS status
  CALL (status) {
    MATCH (fact:Memory {space: $space, status: status, verbatim: false, sensitivity: 'SENSITIVE'})
    USING INDEX fact:Memory(space, status, serial, verbatim, kind, sensitivity, pinned, core, at)
    WHERE fact.serial > 0 AND fact.kind IS NOT NULL AND fact.pinned IS NOT NULL AND fact.core IS NOT NULL
      AND fact.at IS NOT NULL
    RETURN fact ORDER BY fact.serial DESC LIMIT $latest
  }
  RETURN fact, null AS turns, false AS shown
}
WITH fact, min(turns) AS turns, max(shown) AS shown
WHERE NOT fact.verbatim AND (fact.status IN ['PENDING', 'QUARANTINED'] OR fact.sensitivity = 'SENSITIVE')
RETURN fact {.*, embedding: null, terms: null} AS node, turns, shown
