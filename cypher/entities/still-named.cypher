// Takes entities' $ids, and the ids of memories to leave out, $except. Returns the `id` of each that another names.
UNWIND $ids AS id
MATCH (entity:Record {id: id})
WHERE EXISTS { MATCH (entity)<-[:MENTIONS]-(memory) WHERE NOT memory.id IN $except }
  OR EXISTS { MATCH (entity)<-[:SUBJECT|OBJECT]-()<-[:STATES]-(memory) WHERE NOT memory.id IN $except }
RETURN id
