// Takes memories' $ids. Returns each `id` with when it was last stored, restated or shown, itself or in a passage.
UNWIND $ids AS id
MATCH (memory:Record {id: id})
WITH id, memory,
// include jobs/passages
AS passages
UNWIND [memory.touchedAt, memory.recalledAt] + [passage IN passages | passage.recalledAt] AS at
RETURN id, max(at) AS usedAt
