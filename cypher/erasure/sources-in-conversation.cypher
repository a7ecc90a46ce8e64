// Takes a $space, and a conversation as its $thread and its $name, which differ where the name was not kept as sent.
// Returns the `id` of each of its sources that is not erased.
MATCH (source:Source {space: $space})
WHERE source.serial > 0 AND source.payload IS NOT NULL AND (source.thread = $thread OR source.conversation = $name)
RETURN source.id AS id
