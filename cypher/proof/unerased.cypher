// Takes $erased: {record, position}. Returns those rows whose record still has content from before that position.
UNWIND $erased AS row
MATCH (payload:Payload {record: row.record})
WHERE payload.position < row.position AND (payload.body IS NOT NULL OR payload.salt IS NOT NULL)
RETURN DISTINCT row.record AS record, row.position AS position
