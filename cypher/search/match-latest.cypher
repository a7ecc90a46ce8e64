// Takes $spaces, $statuses, $among, and the times $from and $to. Returns the $most latest turns of each space that
// were said between them, as [space's place, serial].
UNWIND $spaces AS space
CALL (space) {
  MATCH (m:Memory {space: space})
  USING INDEX m:Memory(space, at)
  WHERE m.at >= $from AND m.at < $to AND m.verbatim AND m.kind = 'EPISODIC'
    AND m.status IN $statuses AND ($among IS NULL OR m.serial IN $among)
  RETURN m ORDER BY m.space DESC, m.at DESC LIMIT $most
}
RETURN collect([coll.indexOf($spaces, m.space), m.serial]) AS turns
