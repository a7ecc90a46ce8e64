// Takes $spaces, $statuses, $vector, $anyQuestion and $wanted: [space's place, serial, whether its neighbours are wanted too].
// Returns a card for each, for those neighbours, and for whatever replaced any of them.
UNWIND $wanted AS wanted
MATCH (m:Memory {space: $spaces[wanted[0]], serial: wanted[1]})
USING INDEX m:Memory(space, serial)
CALL (m, wanted) {
  RETURN m AS related
  UNION ALL
  FILTER wanted[2]
  MATCH (m)-[:FOLLOWS]-{1,2}(related)
  RETURN related
}
WITH DISTINCT related AS m
WHERE m.status IN $statuses AND m.terms IS NOT NULL
CALL (m) {
  RETURN m AS related
  UNION ALL
  FILTER m.status = 'SUPERSEDED' OR m.outdated <> '[]'
  // include search/replacements
  UNWIND [old, new] + [(new)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim | origin] AS related
  RETURN related
}
WITH DISTINCT related AS m
WHERE m.status IN $statuses AND m.terms IS NOT NULL
// include search/card
RETURN collect(card) AS cards
