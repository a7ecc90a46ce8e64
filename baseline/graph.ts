import { canonicalJson } from '../core/base/ids.ts';
import type { Runner } from '../cypher/index.ts';

// What is left out is made after a commit or kept elsewhere: vectors, and the envelopes, which the backup has.
const NODES = {
  name: 'baseline/nodes',
  text: `
    CALL () {
      MATCH (node:Record {tenant: $tenant}) WHERE node.serial > 0 RETURN node
      UNION
      MATCH (node:Event {tenant: $tenant}) WHERE node.position > 0 RETURN node
    }
    FILTER node.position <= $size
    RETURN labels(node) AS labels, node {.*, embedding: null, unembedded: null, envelope: null} AS properties,
      COLLECT {
        MATCH (node)-[link]->(other) WHERE other:Record OR other:Triple
        RETURN [type(link), properties(link), coalesce(other.id, properties(other)), [(other:Triple)-[end]->(entity) | type(end) + ' ' + entity.id]]
      } AS links
    ORDER BY node.position, node.serial IS NOT NULL, node.serial`,
};

interface Row {
  labels: string[];
  properties: object;
  links: [type: string, properties: object, other: unknown, ends: string[]][];
}

/** A tenant's records and events up to a position, as the database holds them: a line of JSON for each. */
export async function readGraph(db: Runner, tenant: string, size: number): Promise<string[]> {
  const rows = await db.run<object, Row>(NODES, { tenant, size });
  return rows.map(({ labels, properties, links }) =>
    canonicalJson({
      labels: labels.sort(),
      properties: Object.fromEntries(Object.entries(properties).filter(([, value]) => value !== null)),
      links: links
        .map(([type, own, other, ends]) => [type, own, other, ...ends.sort()])
        .sort((a, b) => (canonicalJson(a) < canonicalJson(b) ? -1 : 1)),
    }),
  );
}
