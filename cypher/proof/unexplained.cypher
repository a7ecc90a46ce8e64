// Takes $tenant and the serials $after and $upTo. Returns the `id`, `serial` and `space` of up to a hundred records
// between them that the event at their position did not change.
MATCH (record:Record {tenant: $tenant})
WHERE record.serial > $after AND record.serial <= $upTo
WITH record.position AS position, collect(record) AS records
OPTIONAL MATCH (event:Event {tenant: $tenant, position: position})
WITH records, coalesce(event.envelope, '') AS envelope
// In canonical JSON, `kind` follows the `id` of a change and of nothing else.
UNWIND [record IN records WHERE NOT envelope CONTAINS '{"id":"' + coalesce(record.id, '') + '","kind":'] AS record
RETURN record.id AS id, record.serial AS serial, record.space AS space
LIMIT 100
