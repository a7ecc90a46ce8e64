// Takes $ids. Returns those that are sources: see target-row.
UNWIND $ids AS id
MATCH (source:Record {id: id})
WHERE source:Source
// include undo/target-row
