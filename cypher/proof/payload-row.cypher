// Ends a query that has matched each `payload`.
RETURN payload.position AS position, payload.commitment AS commitment, payload.record AS record,
  payload.space AS space, payload.salt AS salt, payload.body AS body, payload.erasedBy AS erasedBy
