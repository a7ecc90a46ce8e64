// A part: gives the $most facts of a `space` that its profile has, as `fact`, in order. What documents say comes last.
UNWIND ['SYSTEM', 'PROCEDURAL', 'SEMANTIC', 'PROJECT', 'EPISODIC', 'KNOWLEDGE'] AS kind
CALL (space, kind) {
  // include search/top-facts
  RETURN fact
}
WITH fact ORDER BY fact.kind = 'KNOWLEDGE', fact.importance DESC, fact.serial DESC LIMIT $most
