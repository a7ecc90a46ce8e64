// Takes $tenant and the positions $after and $upTo. Returns the `id` and `labels` of each record that has a payload
// from between them that is gone, though no event has erased it.
MATCH (payload:Payload {tenant: $tenant})
WHERE payload.position > $after AND payload.position <= $upTo AND payload.body IS NULL AND payload.erasedBy IS NULL
MATCH (record:Record {id: payload.record})
RETURN DISTINCT record.id AS id, labels(record) AS labels
