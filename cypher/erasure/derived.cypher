// Takes memories' $ids. Returns the `id` of each memory that was derived from one of them and shares no source with
// it, such as a summary. A fact drawn from a passage is not among them: it stands or falls with its evidence.
UNWIND $ids AS id
MATCH (origin:Record {id: id})<-[:DERIVED_FROM]-(derived)
WHERE derived.payload IS NOT NULL AND NOT EXISTS { (derived)-[:EVIDENCED_BY]->()<-[:EVIDENCED_BY]-(origin) }
RETURN DISTINCT derived.id AS id
