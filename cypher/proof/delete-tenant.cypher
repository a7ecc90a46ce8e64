// Takes $tenant, whose head is gone, and deletes its other nodes, a transaction for every few. Returns nothing.
CALL () {
  MATCH (node:Payload {tenant: $tenant}) WHERE node.position IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Event {tenant: $tenant}) WHERE node.position IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Record {tenant: $tenant}) WHERE node.serial IS NOT NULL RETURN node
}
CALL (node) {
  OPTIONAL MATCH (node)-[:STATES]->(triple)
  DETACH DELETE triple, node
} IN TRANSACTIONS OF 2000 ROWS
