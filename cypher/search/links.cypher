// Part of the graph's queries. From `m`, finds each entity `e` that it, or a fact drawn from it, names.
CALL (m) {
  MATCH (m)-[mention:MENTIONS]->(named)
  // "Mercury (planet)" is a passage about Mercury.
  RETURN named, mention.title OR coalesce(toLower(m.title) STARTS WITH toLower(named.name) + ' (', false) AS title
  UNION ALL
  MATCH (m)<-[:DERIVED_FROM]-{0,1}(fact)-[:STATES]->()-[:SUBJECT|OBJECT]->(named)
  WHERE fact.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  RETURN named, false AS title
}
WITH m, coalesce(head([(named)-[:SAME_AS]->(same) | same]), named) AS e, title
// The space's owner is in every fact of theirs, and so joins nothing that belongs together.
FILTER e.key <> 'user'
