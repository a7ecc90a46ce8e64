// Takes $rows: {id, embeds, vector}. Returns nothing.
// The first SET takes the node's lock, so that the vector of words erased meanwhile is never written.
UNWIND $rows AS row
WITH row ORDER BY row.id
MATCH (memory:Record {id: row.id})
SET memory.locked = true
REMOVE memory.locked
WITH memory, row
WHERE memory.embeds = row.embeds
CALL db.create.setNodeVectorProperty(memory, 'embedding', row.vector)
REMOVE memory.unembedded
