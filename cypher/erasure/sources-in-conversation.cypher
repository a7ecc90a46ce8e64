// Takes a $thread. Returns the `id` of each of its sources that is not erased.
MATCH (source:Source {thread: $thread})
WHERE source.serial > 0 AND source.payload IS NOT NULL
RETURN source.id AS id
