// Takes one space as $spaces, its $serials, and the rest of what a card takes. Returns an `Entry` for each: see `copy.ts`.
UNWIND $serials AS serial
MATCH (m:Memory {space: $spaces[0], serial: serial})
USING INDEX m:Memory(space, serial)
// include search/card
RETURN card, m.position AS position, m.status AS status, size(coalesce(m.terms, '')) AS length, m.embedding AS vector,
  m.unembedded IS NOT NULL AS awaitsVector, head([(m)-[:FOLLOWS]->(before) | before.serial]) AS follows,
  [(m)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim AND NOT m.verbatim | origin.serial] AS origins,
  [(m)-[:STATES]->()-[:SUBJECT|OBJECT]->(e) WHERE NOT m.verbatim |
    coalesce(head([(e)-[:SAME_AS]->(same) | same]), e).serial
  ] AS entities
