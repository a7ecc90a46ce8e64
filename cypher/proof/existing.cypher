// Takes records' $ids. Returns the `id` of each that exists.
UNWIND $ids AS id
MATCH (:Record {id: id})
RETURN id
