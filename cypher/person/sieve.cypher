// Takes $tenant, the serials $after and $upTo, and a $sieve: a pattern that any text which names the person passes.
// Returns as `node` each space, source, fact and review between them that has such a text, with its `kind`.
MATCH (record:Record {tenant: $tenant})
WHERE record.serial > $after AND record.serial <= $upTo AND record.payload IS NOT NULL
LET kind = CASE
  WHEN record:Source THEN 'source'
  WHEN record:Memory AND NOT record.verbatim THEN 'memory'
  WHEN record:Space THEN 'space'
  WHEN record:Review THEN 'review'
END
FILTER kind IS NOT NULL AND any(key IN ['text', 'title', 'conversation', 'externalId', 'metadata', 'name', 'note'] WHERE record[key] =~ $sieve)
RETURN kind, record {.*, embedding: null, terms: null} AS node
