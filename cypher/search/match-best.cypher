// Part of the matching queries. Of `m` and `score`, keeps the best $keepTurns verbatim memories and $keepFacts facts.
WITH m, score ORDER BY score DESC, m.serial DESC
WITH m.verbatim AS verbatim, collect([m, score]) AS found
UNWIND found[..CASE WHEN verbatim THEN $keepTurns ELSE $keepFacts END] AS best
WITH best[0] AS m, best[1] AS score
// include search/match-row
