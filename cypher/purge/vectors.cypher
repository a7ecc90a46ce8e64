// Takes memories' $ids. Returns the `id`, `embeds` and `vector` of those that have one.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
WHERE memory.embedding IS NOT NULL
RETURN id, memory.embeds AS embeds, memory.embedding AS vector
