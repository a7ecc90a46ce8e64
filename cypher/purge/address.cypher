// An expression: how `node` is found in another store that holds the same ledgers. See `locate`.
CASE
// include purge/drawn
  WHEN 'Record' THEN ['Record', node.id]
  WHEN 'Event' THEN ['Event', node.tenant, node.position]
  WHEN 'Payload' THEN ['Payload', node.commitment]
  WHEN 'Triple' THEN ['Triple', head([(memory:Record)-[:STATES]->(node) | memory.id]), node.index]
  WHEN 'Tenant' THEN ['Tenant', node.id]
  ELSE ['Other', elementId(node)]
END
