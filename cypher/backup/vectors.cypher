// Takes $tenant and the serials $after and $upTo. Returns the `id`, `embeds` and `vector` of the memories between them.
MATCH (memory:Record {tenant: $tenant})
WHERE memory.serial > $after AND memory.serial <= $upTo AND memory.embedding IS NOT NULL
RETURN memory.id AS id, memory.embeds AS embeds, memory.embedding AS vector
