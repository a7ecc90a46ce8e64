// Takes $space, one of its threads as $thread, and $statuses. Returns the `conversation`, if it has a readable turn.
WITH $thread AS thread
WHERE NOT EXISTS { MATCH (closed:Record {id: $space}) WHERE closed.erasure IS NOT NULL }
// include conversations/summary
RETURN conversation
