/** A tenant's part of a database, node for node, whatever version drew it: a line of JSON for each. */
import type { Database, Runner } from '../cypher/index.ts';

const DUMP = {
  name: 'baseline/dump',
  text: `
    CALL () {
      MATCH (node:Tenant {id: $tenant}) RETURN node
      UNION ALL MATCH (node:Event {tenant: $tenant}) WHERE node.position > 0 RETURN node
      UNION ALL MATCH (node:Payload {tenant: $tenant}) WHERE node.position > 0 RETURN node
      UNION ALL MATCH (node:Record {tenant: $tenant}) WHERE node.serial > 0 RETURN node
      UNION ALL MATCH (record:Record {tenant: $tenant})-[:STATES]->(node) WHERE record.serial > 0 RETURN node
    }
    RETURN elementId(node) AS key, labels(node) AS labels, properties(node) AS properties,
      [(node)-[link]->(other) | {type: type(link), to: elementId(other), properties: properties(link)}] AS links`,
};

const LOAD = {
  name: 'baseline/load',
  text: `
    UNWIND $nodes AS row
    CREATE (node:$(row.labels))
    SET node = row.properties
    CALL (node, row) {
      FILTER row.vector IS NOT NULL
      CALL db.create.setNodeVectorProperty(node, 'embedding', row.vector)
    }
    WITH node ORDER BY row.index
    WITH collect(node) AS nodes
    UNWIND $nodes AS row
    UNWIND row.links AS link
    WITH link, nodes[row.index] AS from, nodes[link.to] AS to
    CREATE (from)-[made:$(link.type)]->(to)
    SET made = link.properties`,
};

interface Row {
  key: string;
  labels: string[];
  properties: { embedding?: number[] };
  links: { type: string; to: string; properties: object }[];
}

export async function dumpTenant(db: Runner, tenant: string): Promise<string[]> {
  const rows = await db.run<object, Row>(DUMP, { tenant });
  const indexes = new Map(rows.map(({ key }, index) => [key, index]));
  return rows.map(({ labels, properties: { embedding, ...properties }, links }, index) =>
    JSON.stringify({
      index,
      labels,
      properties,
      links: links.map((link) => ({ ...link, to: indexes.get(link.to) })),
      vector: embedding && Buffer.from(Float32Array.from(embedding).buffer).toString('base64'),
    }),
  );
}

export async function loadTenant(db: Database, lines: string[]): Promise<void> {
  const nodes = lines.map((line) => {
    const { vector, ...node } = JSON.parse(line) as { vector?: string };
    return { ...node, vector: vector && new Float32Array(Uint8Array.from(Buffer.from(vector, 'base64')).buffer) };
  });
  await db.transact((tx) => tx.run(LOAD, { nodes }));
}
