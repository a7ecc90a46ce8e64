// Takes $tenant, whose head is gone, and deletes its other nodes, a transaction for every few. Returns nothing.
CALL () {
  MATCH (node:Payload {tenant: $tenant}) WHERE node.position IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Event {tenant: $tenant}) WHERE node.position IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:Record {tenant: $tenant}) WHERE node.serial IS NOT NULL RETURN node
  UNION ALL
  MATCH (node:JobRun {tenant: $tenant}) WHERE node.job IS NOT NULL AND node.serial > 0 RETURN node
  UNION ALL
  MATCH (job:Job {tenant: $tenant}) MATCH (node:Lease {id: job.id}) RETURN node
  UNION ALL
  MATCH (node:Job {tenant: $tenant}) RETURN node
  UNION ALL
  MATCH (node:Schedule {tenant: $tenant}) RETURN node
}
CALL (node) {
  OPTIONAL MATCH (node)-[:STATES]->(triple)
  DETACH DELETE triple, node
} IN TRANSACTIONS OF 2000 ROWS
