// Takes $ids of memories. Returns the entities that each names, as [id, how many links it has].
MATCH (m:Memory)
WHERE m.id IN $ids
// include search/links
WITH DISTINCT m, e
RETURN m.id AS id, collect([e.id, COUNT { (e)<--() }]) AS entities
