// Part of the matching queries. From `m` and `score`, makes `match`:
// [space's place in $spaces, serial, score, the head of its terms, its origin's serial, its triples' entities].
WITH m, score,
  CASE WHEN NOT m.verbatim THEN
    head([(m)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim AND origin.status IN $statuses | origin.serial])
  END AS origin,
  CASE WHEN NOT m.verbatim THEN
    [(m)-[:STATES]->()-[:SUBJECT|OBJECT]->(e) | coalesce(head([(e)-[:SAME_AS]->(same) | same]), e).serial]
  END AS entities
WITH [coll.indexOf($spaces, m.space), m.serial, score, left(m.terms, 8), origin, entities] AS match
