// Takes sources' $ids. For each `source` that is or came with an image whose pixels are kept, returns that image's
// `id`, `picture` and `captioner`, and the `statuses` of the memories of its caption and its message.
UNWIND $ids AS source
MATCH (:Record {id: source})<-[:ATTACHED_TO]-{0,1}(image)
WHERE image.picture IS NOT NULL
RETURN source, image.id AS id, image.picture AS picture, image.captioner AS captioner, COLLECT {
  MATCH (image)-[:ATTACHED_TO]->{0,1}()<-[:EVIDENCED_BY]-(memory)
  RETURN DISTINCT memory.status
} AS statuses
