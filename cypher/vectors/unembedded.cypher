// Takes $tenant, $ids (null for any) and a $limit. Returns as `node` those memories that wait for a vector.
CALL () {
  WHEN $ids IS NULL THEN
    MATCH (memory:Memory {unembedded: $tenant})
    RETURN memory LIMIT $limit
  ELSE
    UNWIND $ids AS id
    MATCH (memory:Record {id: id})
    WHERE memory.unembedded = $tenant
    RETURN memory
}
RETURN memory {.*, terms: null} AS node
