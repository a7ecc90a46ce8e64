// Takes memories' $ids and an $origin. Returns the `id` of each that a passport of that origin brought.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
WHERE EXISTS { (memory)<-[:CONCERNS]-(event) WHERE event.type = 'passport.imported' AND event.origin = $origin }
RETURN id
