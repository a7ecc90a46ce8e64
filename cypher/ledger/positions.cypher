// Takes records' $ids. Returns the `id` of each that exists, and the `position` of its last change.
UNWIND $ids AS id
MATCH (record:Record {id: id})
RETURN id, record.position AS position
