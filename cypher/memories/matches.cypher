// A part: true where `memory` passes $filter, at the position $asOf and the time $validAt (each null for now).
// $readable are the statuses whose content the caller may read, and so may filter by.
// Its status now is taken to be one of each-status.
($filter.verbatim IS NULL OR memory.verbatim = $filter.verbatim)
// if $asOf
AND ($asOf IS NULL OR CASE
  WHEN memory.position <= $asOf THEN memory.status
  ELSE head(COLLECT {
    MATCH (memory)<-[change:CHANGED]-()
    WHERE change.position <= $asOf
    RETURN CASE WHEN memory.payload IS NULL OR memory.status = 'WITHHELD' THEN memory.status ELSE change.status END
    ORDER BY change.position DESC LIMIT 1
  })
END IN $filter.status)
// end
// if $filter.kind $filter.core $filter.pinned $filter.sensitivity $filter.since $filter.until
AND ($filter.kind IS NULL OR memory.kind IN $filter.kind)
AND ($filter.core IS NULL OR memory.core = $filter.core)
AND ($filter.pinned IS NULL OR memory.pinned = $filter.pinned)
AND ($filter.sensitivity IS NULL OR memory.sensitivity IN $filter.sensitivity)
AND ($filter.since IS NULL OR memory.at >= $filter.since)
AND ($filter.until IS NULL OR memory.at < $filter.until)
// end
// if $filter.barred $filter.minConfidence $filter.minImportance
AND ($filter.barred IS NULL OR none(
  bar IN $filter.barred WHERE bar.space = memory.space AND any(category IN memory.categories WHERE category IN bar.categories)
))
AND ($filter.minConfidence IS NULL OR memory.confidence >= $filter.minConfidence)
AND ($filter.minImportance IS NULL OR memory.importance >= $filter.minImportance)
// end
AND (coalesce($filter.contains, $filter.conversation, $filter.metadata, $validAt) IS NULL OR memory.status IN $readable)
// if $validAt
AND ($validAt IS NULL OR (
  coalesce(memory.validFrom, CASE WHEN memory.verbatim THEN memory.at END, '') <= $validAt
  AND (memory.validTo IS NULL OR $validAt < memory.validTo)
))
// end
// if $filter.contains
AND ($filter.contains IS NULL OR all(
  pair IN [[text IN [coalesce(memory.visibleText, memory.text), $filter.contains] |
    // include text/as-typed
  ]] WHERE pair[0] CONTAINS pair[1]
))
// end
// if $filter.conversation $filter.metadata
AND (coalesce($filter.conversation, $filter.metadata) IS NULL OR EXISTS {
  MATCH (memory)-[:EVIDENCED_BY]->(source)
  WHERE ($filter.conversation IS NULL OR source.conversation = $filter.conversation)
    // A fact that answers the assistant's question goes by the answer's metadata.
    AND ($filter.metadata IS NULL OR source.role IS NULL OR source.role <> 'ASSISTANT' OR memory.role = 'ASSISTANT')
    // include memories/metadata-matches
})
// end
