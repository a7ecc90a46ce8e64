// Takes $space, and the serial $after which its projection knows nothing. Returns, for the entities that the $most
// recent memories name, the memories that they link: by serial, a fact as its origin. Hubs are left out.
MATCH (m:Memory {space: $space})
USING INDEX m:Memory(space, serial)
WHERE m.serial > $after
WITH m ORDER BY m.serial DESC LIMIT $most
// include search/links
WITH DISTINCT e
WHERE COUNT { (e)<--() } <= $most
RETURN e.serial AS entity, COLLECT {
  MATCH (e)<-[:SAME_AS]-{0,1}(alias)
  UNWIND [(alias)<-[:MENTIONS]-(turn) | turn] + [(alias)<-[:SUBJECT|OBJECT]-()<-[:STATES]-(fact) | fact] AS linked
  FILTER linked.status IN ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
  RETURN DISTINCT coalesce(
    head([(linked)-[:DERIVED_FROM]->(origin) WHERE origin.verbatim AND origin.status = 'ACTIVE' | origin]), linked
  ).serial
} AS memories
