// Takes $places ({thread, serial}) and $limit. Returns for each `place`, by its index, the last messages of that
// conversation before that serial, oldest first: each as `node`, with the status and hidden spans of its `passages`,
// and the spans that were `screened` as sensitive.
UNWIND range(0, size($places) - 1) AS place
CALL (place) {
  MATCH (source:Source {thread: $places[place].thread})
  USING INDEX source:Source(thread, serial)
  WHERE source.serial < $places[place].serial AND source.type = 'message' AND source.undoneBy IS NULL
  RETURN source ORDER BY source.thread DESC, source.serial DESC LIMIT $limit
}
RETURN place, properties(source) AS node,
  [(passage:Memory {verbatim: true})-[cited:EVIDENCED_BY]->(source) | passage {.status, .hidden, start: cited.start, end: cited.end}] AS passages,
  [(:Memory {extractor: 'screening'})-[cited:EVIDENCED_BY]->(source) | cited {.start, .end}] AS screened
ORDER BY place, source.serial
