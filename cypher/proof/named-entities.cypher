// Takes entities' $ids. Returns the `id` of each that a memory names.
UNWIND $ids AS id
MATCH (entity:Record {id: id})
WHERE EXISTS { (entity)<-[:MENTIONS|SUBJECT|OBJECT]-() }
RETURN id
