// Takes $tenant, $spaces (null for all), a $label and $ids. Returns each such record as `node`.
// With $forReading, a memory of a space that an erasure has closed is given as WITHHELD.
UNWIND $ids AS id
MATCH (record:Record {id: id})
WHERE record.tenant = $tenant AND $label IN labels(record)
  AND ($spaces IS NULL OR record.space IS NULL OR record.space IN $spaces)
RETURN record {.*, embedding: null, terms: null, status: CASE
  WHEN $forReading AND record:Memory AND record.payload IS NOT NULL
    AND EXISTS { MATCH (space:Record {id: record.space}) WHERE space.erasure IS NOT NULL }
  THEN 'WITHHELD'
  ELSE record.status
END} AS node
