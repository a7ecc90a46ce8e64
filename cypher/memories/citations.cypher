// Takes $requests: {memory, after, limit}. Returns for each its `index`, the `count` of the memory's evidence,
// and the page's `rows`: {source, start, end}, the first source first.
UNWIND range(0, size($requests) - 1) AS index
WITH index, $requests[index] AS request
MATCH (memory:Record {id: request.memory})
RETURN index, COUNT { (memory)-[:EVIDENCED_BY]->() } AS count, COLLECT {
  MATCH (memory)-[span:EVIDENCED_BY]->(source)
  WHERE source.serial > request.after
  WITH source, span ORDER BY source.serial
  RETURN {source: source {.*, text: null, evidence: null, metadataEntries: null}, start: span.start, end: span.end}
}[..request.limit] AS rows
