// Takes $erased: {record, position}. Destroys each record's payloads from before that position. Returns nothing.
UNWIND $erased AS row
MATCH (payload:Payload {record: row.record})
WHERE payload.position < row.position AND payload.erasedBy IS NULL
WITH payload, min(row.position) AS erasedBy
SET payload.salt = null, payload.body = null, payload.erasedBy = erasedBy
