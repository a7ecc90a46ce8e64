// Takes $tenant and the serials $after and $upTo. The memories between them then wait for a vector. Returns nothing.
MATCH (memory:Record {tenant: $tenant})
WHERE memory.serial > $after AND memory.serial <= $upTo AND memory.embedding IS NOT NULL
SET memory.embedding = null, memory.unembedded = CASE WHEN memory.embeds IS NOT NULL THEN $tenant END
