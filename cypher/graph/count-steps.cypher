// Takes the $ids of entities that are no aliases. Returns as `count` at least as many as `steps` would find.
UNWIND $ids AS id
MATCH (:Record {id: id})<-[:SAME_AS]-{0,1}(named)
RETURN sum(COUNT { (named)<-[:SUBJECT]-() } + COUNT { (named)<-[:OBJECT]-() }) AS count
