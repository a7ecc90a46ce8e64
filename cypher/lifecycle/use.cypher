// Takes memories' $ids. Returns each `id` with the `recalls` of it and of the passages around it, and the number of
// `conversations` in which a trusted source, not the assistant, said it.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
RETURN id,
  reduce(sum = coalesce(memory.recalls, 0), recalls IN COLLECT {
    MATCH (memory)-[own:EVIDENCED_BY]->()<-[around:EVIDENCED_BY]-(passage)
    WHERE NOT memory.verbatim AND passage.verbatim AND around.start < own.end AND own.start < around.end
    WITH DISTINCT passage
    RETURN coalesce(passage.recalls, 0)
  } | sum + recalls) AS recalls,
  COUNT {
    MATCH (memory)-[:EVIDENCED_BY]->(source)
    WHERE source.trusted AND coalesce(source.role, '') <> 'ASSISTANT'
    RETURN DISTINCT coalesce(source.thread, CASE source.type WHEN 'document' THEN coalesce(source.external, source.id) END, source.type)
  } AS conversations
