import type { TestService } from './service.ts';

/** Every node and relationship of a tenant that holds `marker` in any property, in any letter case. */
export async function tracesOf(
  service: Pick<TestService, 'cypher'>,
  tenant: string,
  marker: string,
): Promise<string[]> {
  const rows = await service.cypher(
    `CALL () {
       MATCH (n:Record {tenant: $tenant}) WHERE n.serial > 0 RETURN n
       UNION MATCH (n:Event {tenant: $tenant}) WHERE n.position > 0 RETURN n
       UNION MATCH (n:Payload {tenant: $tenant}) WHERE n.position > 0 RETURN n
       UNION MATCH (n:Triple) WHERE n.tenant = $tenant RETURN n
     }
     RETURN labels(n) AS labels, n {.*, embedding: null} AS node, [(n)-[r]->() | properties(r)] AS links`,
    { tenant },
  );
  return rows.map((row) => JSON.stringify(row)).filter((row) => row.toLowerCase().includes(marker.toLowerCase()));
}

/** A secret of a well-known shape, made at run time so that no scanner finds one in the source. */
export function fakeGithubToken(): string {
  const letters = 'abcdefghijkmnpqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789';
  return ['gh', 'p_', ...Array.from({ length: 36 }, () => letters[Math.floor(Math.random() * letters.length)])].join(
    '',
  );
}
