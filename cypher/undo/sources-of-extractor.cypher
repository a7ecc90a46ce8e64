// Takes an extractor's $name and $version. Returns the sources of the facts that it drew: see target-row. A statement
// that someone gave as one is their own word.
MATCH (fact:Record {tenant: $tenant})
WHERE fact.serial > 0 AND fact.extractor = $name AND fact.extractorVersion = $version AND fact.payload IS NOT NULL
MATCH (fact)-[:EVIDENCED_BY]->(source)
WHERE source.type <> 'entry' OR source.role IS NULL
// include undo/target-row
