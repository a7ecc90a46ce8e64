// Takes messages' $ids. Returns the `id` of the source of each image that came with one.
UNWIND $ids AS message
MATCH (:Record {id: message})<-[:ATTACHED_TO]-(image)
RETURN image.id AS id
