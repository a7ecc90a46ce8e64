// A part: sums up each `thread` that has a readable turn. Its name is read from the source of the `last` of them.
CALL (thread) {
  // include conversations/turns-of
  turn.turn >= 0
  WITH turn ORDER BY turn.thread, turn.turn
  RETURN count(*) AS turnCount, min(turn.at) AS startedAt, max(turn.at) AS lastAt, last(collect(turn)) AS last
}
FILTER turnCount > 0
LET conversation = {
  thread: thread, turnCount: turnCount, startedAt: startedAt, lastAt: lastAt,
  name: head([(last)-[:EVIDENCED_BY]->(source) | source.conversation]),
  last: last {.*, embedding: null, terms: null}
}
