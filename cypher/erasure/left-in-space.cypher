// Takes $tenant and a $space. Returns as `node`, with its `labels`, each record of the space that still has content.
MATCH (record:Record {tenant: $tenant})
WHERE record.serial > 0 AND record.space = $space AND record.payload IS NOT NULL
RETURN record {.*, embedding: null, terms: null} AS node, labels(record) AS labels
