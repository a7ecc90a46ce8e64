// Takes the keyed hash of an $import. Returns its sources: see target-row.
MATCH (source:Source {import: $import})
USING INDEX source:Source(import)
// include undo/target-row
