// Takes $tenant, $spaces (null for all), a $label and $ids. Returns each such record as `node`.
UNWIND $ids AS id
MATCH (record:Record {id: id})
WHERE record.tenant = $tenant AND $label IN labels(record)
  AND ($spaces IS NULL OR record.space IS NULL OR record.space IN $spaces)
RETURN record {.*, embedding: null, terms: null} AS node
