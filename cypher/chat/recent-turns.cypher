// Takes $tenant, $thread and $limit. Returns the conversation's last verbatim memories as `node`, the latest first.
MATCH (memory:Memory {thread: $thread})
WHERE memory.turn >= 0 AND memory.tenant = $tenant
WITH memory ORDER BY memory.thread DESC, memory.turn DESC LIMIT $limit
RETURN memory {.*, embedding: null, terms: null} AS node
