// Takes memories' $ids and a position, $asOf. Returns each `id` that existed then, with its last change's `envelope`.
UNWIND $ids AS id
CALL (id) {
  MATCH (:Record {id: id})<-[change:CHANGED]-(event)
  WHERE change.position <= $asOf
  RETURN event ORDER BY change.position DESC LIMIT 1
}
RETURN id, event.envelope AS envelope
