// Takes $spaces, $statuses, $among, $vector, and the $most to find of each sort. Returns their cosines.
UNWIND $spaces AS space
UNWIND $statuses AS status
UNWIND [true, false] AS verbatim
MATCH (m:Memory)
SEARCH m IN (
  VECTOR INDEX memory_embedding FOR $vector
  WHERE m.space = space AND m.status = status AND m.verbatim = verbatim
  LIMIT $most
) SCORE AS similarity
WITH m, 2 * similarity - 1 AS score
WHERE $among IS NULL OR m.serial IN $among
// include search/match-best
RETURN collect(match) AS matches
