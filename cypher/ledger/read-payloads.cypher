// Takes $commitments. Returns the commitment and body of each payload; the body is null once erased.
UNWIND $commitments AS commitment
MATCH (payload:Payload {commitment: commitment})
RETURN commitment, payload.body AS body
