// Takes $tenant and the id of a $reason. Returns as `node` each memory that it withholds.
MATCH (memory:Memory {tenant: $tenant})
WHERE memory.withheldFrom IS NOT NULL AND $reason IN memory.withheldBy
RETURN memory {.*, embedding: null, terms: null} AS node
