// Takes entities' $ids. Returns each as `node`, and every other name for it.
UNWIND $ids AS id
MATCH (found:Record {id: id})
WHERE found:Entity
// include entities/group
