// Takes entities' $ids, and the ids of memories to leave out, $except. For each entity that another memory names,
// returns one such memory as `node`.
UNWIND $ids AS id
MATCH (entity:Record {id: id})
CALL (entity) {
  CALL (entity) {
    MATCH (entity)<-[:MENTIONS]-(memory) RETURN memory
    UNION ALL
    MATCH (entity)<-[:SUBJECT|OBJECT]-()<-[:STATES]-(memory) RETURN memory
  }
  FILTER NOT memory.id IN $except
  RETURN memory LIMIT 1
}
WITH DISTINCT memory
RETURN memory {.*, embedding: null, terms: null} AS node
