// Takes a stretch and the $versions that mark derived memories. Returns the `id` of each active one that rests on a
// memory which the stretch superseded, edited, or marked as held or outdated.
// include jobs/stretch
  AND event.type IN ['memory.superseded', 'memory.edited', 'memory.marked']
MATCH (event)-[:CHANGED]->(origin)<-[:DERIVED_FROM]-(derived)
WHERE derived.extractorVersion IN $versions AND derived.status = 'ACTIVE' AND derived.createdAt <= event.at
  AND (event.type <> 'memory.marked' OR origin.hidden <> '[]' OR origin.outdated <> '[]')
RETURN DISTINCT derived.id AS id
