// Takes $spaces, $statuses, $among, $vector (or null) and $periods. Returns the closest of the $most said in each.
UNWIND $spaces AS space
UNWIND $periods AS period
CALL (space, period) {
  MATCH (m:Memory {space: space})
  USING INDEX m:Memory(space, at)
  WHERE m.at >= period.from AND m.at < period.to
    AND m.status IN $statuses AND ($among IS NULL OR m.serial IN $among)
  RETURN m LIMIT $most
}
WITH m, coalesce(2 * vector.similarity.cosine(m.embedding, $vector) - 1, 0.0) AS score
// include search/match-best
RETURN collect(match) AS matches
