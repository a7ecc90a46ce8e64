// Takes $tenant and $commitments. Returns those payloads.
UNWIND $commitments AS commitment
MATCH (payload:Payload {commitment: commitment})
USING INDEX payload:Payload(commitment)
WHERE payload.tenant = $tenant
// include proof/payload-row
