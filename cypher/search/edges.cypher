// Part of the queries that project $space. Makes each `edge`, as [from, to, weight], where the weight is a
// whole number. A node is twice a memory's serial, or twice an entity's plus one.
// A fact is one node with the turn or passage that it came from. An entity that links only one memory leads nowhere
// and is left out. A walk prefers rare entities, and from an entity the passages that it titles.
MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, serial)
WHERE m.serial >= 0 AND m.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  AND (m.verbatim OR NOT EXISTS {
    (m)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim AND origin.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  })
// include search/links
WITH 2 * m.serial AS memory, 2 * e.serial + 1 AS entity, max(title) AS title
WITH entity, collect([memory, title]) AS links, sum(toInteger(title)) AS titled
WHERE size(links) > 1 OR titled > 0
UNWIND links AS link
WITH entity, link[0] AS memory,
  $steps * (CASE WHEN titled > 0 AND NOT link[1] THEN $towardsTitle ELSE 1.0 END) / size(links) ^ $hubCost AS inwards,
  CASE WHEN link[1] AND titled < size(links) THEN toFloat($titleWeight) * size(links) / titled ELSE 1.0 END AS outwards
UNWIND [
  [memory, entity, CASE WHEN inwards < 1 THEN 1 ELSE toInteger(round(inwards)) END],
  [entity, memory, toInteger(round(outwards))]
] AS edge
