// Takes memories' $ids. Returns as `node` each memory that one of them superseded.
UNWIND $ids AS id
MATCH (:Record {id: id})<-[:SUPERSEDED_BY]-(earlier)
RETURN earlier {.*, embedding: null, terms: null} AS node
