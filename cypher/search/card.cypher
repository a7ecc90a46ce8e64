// Part of the queries that describe memories. From `m`, $vector and $anyQuestion (or nulls), makes `card`: see `cards.ts`.
WITH m, m.embedding AS embedding,
  CASE WHEN NOT m.verbatim THEN
    head([(m)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim AND origin.status IN $statuses | origin.serial])
  END AS origin,
  m.status = 'SUPERSEDED' OR coalesce(m.outdated, '[]') <> '[]' AS outdated
WITH m, [
  m.id, coll.indexOf($spaces, m.space), m.serial, m.verbatim, origin, outdated, coalesce(m.terms, ''),
  2 * vector.similarity.cosine(embedding, $vector) - 1, 2 * vector.similarity.cosine(embedding, $anyQuestion) - 1,
  m.thread, m.turn, m.role, m.at, m.validFrom, m.statements, m.recalls,
  CASE WHEN m.recalledAt > m.touchedAt THEN m.recalledAt ELSE m.touchedAt END, m.pinned OR m.core, m.decayed,
  CASE WHEN outdated THEN COLLECT {
    // include search/replacements
    RETURN [old.serial, new.serial]
  } END, m.pasted
] AS card
