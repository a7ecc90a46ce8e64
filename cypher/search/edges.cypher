// Part of the queries that project $space. Makes each `edge`, as [from, to, weight]. A node is twice a memory's
// serial, or twice an entity's plus one.
// A fact is one node with the turn or passage that it came from. An entity that links only one memory leads nowhere
// and is left out. A walk prefers rare entities, and from an entity the passage that it titles.
MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, serial)
WHERE m.serial >= 0 AND m.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  AND (m.verbatim OR NOT EXISTS {
    (m)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim AND origin.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  })
// include search/links
WITH 2 * m.serial AS memory, 2 * e.serial + 1 AS entity, max(title) AS title
WITH entity, collect([memory, title]) AS links, max(title) AS titles
WHERE size(links) > 1 OR titles
UNWIND links AS link
UNWIND [
  [link[0], entity, (CASE WHEN titles AND NOT link[1] THEN $towardsTitle ELSE 1.0 END) / size(links) ^ $hubCost],
  [entity, link[0], CASE WHEN link[1] THEN $titleWeight * size(links) ELSE 1.0 END]
] AS edge
