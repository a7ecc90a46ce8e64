// A part: gives each `record` of $tenant with a serial above $after and up to $upTo that an analyst may see.
MATCH (record:Record {tenant: $tenant})
WHERE record.serial > $after AND record.serial <= $upTo AND record.payload IS NOT NULL
  AND NOT EXISTS { MATCH (closed:Record {id: record.space}) WHERE closed.erasure IS NOT NULL }
LET named = record, readable = ['ACTIVE', 'SUPERSEDED', 'ARCHIVED']
FILTER record:Space
  OR (record:Memory AND record.status IN readable)
  OR (record:Source AND EXISTS { MATCH (record)<-[:EVIDENCED_BY]-(memory) WHERE memory.status IN readable })
  OR (record:Review AND EXISTS { MATCH (record)-[:REVIEWS]->(memory) WHERE memory.status IN readable })
  OR (record:Entity AND
    // include entities/is-named
  )
