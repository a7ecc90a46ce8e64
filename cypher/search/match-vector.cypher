// Takes $spaces, $statuses, $among, $vector, and the $most to find of each sort. Returns their cosines.
// Neo4j 2026.01 fails to plan a SEARCH that uses a variable whose name is declared again later.
UNWIND $spaces AS space
UNWIND $statuses AS status
UNWIND [true, false] AS sort
MATCH (near:Memory)
SEARCH near IN (
  VECTOR INDEX memory_embedding FOR $vector
  WHERE near.space = space AND near.status = status AND near.verbatim = sort
  LIMIT $most
) SCORE AS similarity
WITH near AS m, 2 * similarity - 1 AS score
WHERE $among IS NULL OR m.serial IN $among
// include search/match-best
RETURN collect(match) AS matches
