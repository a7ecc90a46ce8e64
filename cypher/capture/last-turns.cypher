// Takes $threads. Returns each `thread` that has begun, with the `id` and `turn` of its last verbatim memory.
UNWIND $threads AS thread
CALL (thread) {
  MATCH (memory:Memory {thread: thread})
  WHERE memory.turn >= 0
  RETURN memory ORDER BY memory.thread DESC, memory.turn DESC LIMIT 1
}
RETURN thread, memory.id AS id, memory.turn AS turn
