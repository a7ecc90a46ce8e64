// Takes $payloads: {tenant, position, record, space, commitment, salt, body, erasedBy}. Returns nothing.
UNWIND $payloads AS row
CREATE (payload:Payload)
SET payload = row
