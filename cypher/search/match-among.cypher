// Takes $spaces, $statuses, $vector and the few serials $among which to search. Returns the best, by exact cosine.
MATCH (m:Memory)
USING INDEX m:Memory(space, serial)
WHERE m.space IN $spaces AND m.serial IN $among AND m.status IN $statuses
WITH m, 2 * vector.similarity.cosine(m.embedding, $vector) - 1 AS score
WHERE score IS NOT NULL
// include search/match-best
RETURN collect(match) AS matches
