// Takes a stretch, the $versions that mark derived memories, a $cutoff and $least. For each conversation that it changed
// and that has had no turn since the cutoff, returns the `ids` of a person's plain active turns that no summary covers.
// include jobs/stretch
MATCH (event)-[:CHANGED]->(changed {verbatim: true})
WHERE changed.role IS NOT NULL AND changed.thread IS NOT NULL
WITH DISTINCT changed.thread AS thread
CALL (thread) {
  MATCH (last:Memory {thread: thread})
  WHERE last.turn >= 0
  RETURN last ORDER BY last.thread DESC, last.turn DESC LIMIT 1
}
FILTER last.createdAt <= $cutoff
WITH COLLECT {
  MATCH (turn:Memory {thread: thread})
  WHERE turn.turn >= 0 AND turn.role = 'USER' AND turn.status = 'ACTIVE' AND turn.hidden = '[]' AND turn.outdated = '[]'
    AND NOT EXISTS { MATCH (turn)<-[:DERIVED_FROM]-(derived) WHERE derived.extractorVersion IN $versions }
  RETURN turn.id ORDER BY turn.turn
} AS ids
WHERE size(ids) >= $least
RETURN ids
