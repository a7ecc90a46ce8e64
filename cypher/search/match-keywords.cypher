// Takes $spaces, their $size, $statuses, $among, and $words, each with its `tokens` (one for each space) and the
// `lucene` query for them. Returns each word's rarity in these spaces, and the best matches.
// Lucene's own scores rest on the whole index, other tenants included, so it is asked only who has each word.
UNWIND $words AS word
CALL (word) {
  CALL db.index.fulltext.queryNodes('memory_terms', word.lucene, {limit: $most}) YIELD node
  RETURN collect(node) AS holders
}
WITH word, holders, CASE WHEN size(holders) < $most THEN size(holders) ELSE sqrt($most * $size) END AS frequency
WITH collect({
  tokens: word.tokens,
  holders: holders,
  rarity: log((CASE WHEN $size > frequency THEN $size ELSE frequency END + 1) / (frequency + 0.5))
}) AS words
CALL (words) {
  CALL (words) {
    UNWIND words AS word
    UNWIND word.holders AS m
    WITH m, sum(word.rarity) AS weight ORDER BY weight DESC
    WITH m, weight WHERE m.status IN $statuses AND ($among IS NULL OR m.serial IN $among)
    RETURN m, weight LIMIT $considered
    UNION ALL
    // Where a word has more holders than were listed, Lucene finds those that hold several of the words.
    FILTER any(word IN words WHERE size(word.holders) >= $most)
    CALL db.index.fulltext.queryNodes('memory_terms', $anyWord, {limit: $considered}) YIELD node AS m
    WITH m, m.terms AS terms WHERE m.status IN $statuses AND ($among IS NULL OR m.serial IN $among)
    RETURN m, reduce(sum = 0.0, word IN words |
      sum + CASE WHEN any(token IN word.tokens WHERE terms CONTAINS token) THEN word.rarity ELSE 0.0 END
    ) AS weight
  }
  WITH m, max(weight) AS weight WHERE m.space IN $spaces
  // A text said many times over keeps its latest few places.
  WITH m, weight ORDER BY m.serial DESC
  WITH m.terms AS terms, max(weight) AS weight, collect(m)[..2] AS copies
  UNWIND copies AS m
  WITH m, weight / (1 + size(terms) * $lengthCost) AS score
  // include search/match-best
  RETURN collect(match) AS matches
}
RETURN [word IN words | word.rarity] AS rarities, [word IN words | size(word.holders)] AS frequencies, matches
