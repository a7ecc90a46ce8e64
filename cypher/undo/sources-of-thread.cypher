// Takes a conversation's $thread. Returns its sources: see target-row.
MATCH (source:Source {thread: $thread})
USING INDEX source:Source(thread, serial)
WHERE source.serial > 0
// include undo/target-row
