// Takes $tenant and the positions $after and $upTo. Returns the payloads that the events between them wrote.
MATCH (payload:Payload {tenant: $tenant})
WHERE payload.position > $after AND payload.position <= $upTo
// include proof/payload-row
