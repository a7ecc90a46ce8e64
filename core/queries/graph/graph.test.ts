/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { clientFor, type TestClient } from '../../../testing/client.ts';
import { useService } from '../../../testing/service.ts';
import { cookbook } from './cookbook.ts';

const service = useService();

let owner: TestClient & { tenant: string };
let stranger: TestClient & { tenant: string };
let operator: TestClient;
let entity: Record<string, string>;
let story: { oslo: any; bergen: any; recall: string; reply: any; held: any };

/** Stores a document with one triple. */
function state(triple: string, trusted = true) {
  const [subject, relation, object] = triple.split(' ');
  return owner.ingest([{ text: `${triple}.`, trusted, triples: [{ subject, relation, object }] }], 'web');
}

const factOf = (decisions: any[]) => decisions.find(({ memory }) => memory && !memory.verbatim).memory;
const sourceOf = (memory: any): string => memory.evidence.nodes[0].source.id;
const withKey = async (permissions: string[], input = {}) =>
  clientFor(service.url, await owner.newKey(permissions, input));

const cypher = (query: string, input: object = {}, client = operator) =>
  client.gql('query ($input: CypherInput!) { cypher(input: $input) { columns rows truncated } }', {
    input: { query, ...input },
  });

beforeAll(async () => {
  [owner, stranger] = [await service.tenant(), await service.tenant()];
  operator = clientFor(service.url, service.operatorKey);
  const triples = [
    'Ada founded Acme',
    'Bob member_of Acme',
    'Ada taught Cleo',
    'Cleo visited Delhi',
    'Robert left Delhi',
  ];
  for (const triple of [...triples, 'Eve painted Fuji']) await state(triple);
  await state('Ada met Eve', false);
  entity = Object.fromEntries((await owner.entities()).map(({ name, id }) => [name, id]));
  await owner.mutate('mergeEntities', { id: entity.Robert, into: entity.Bob }, 'id');

  const oslo = factOf(await owner.say('I live in Oslo.'));
  await owner.say('I live in Oslo.', { conversation: 'b' });
  const { id: recall } = await owner.recall('Where do I live?');
  const [{ memory: reply }] = await owner.say('Your home is in the capital.', { role: 'ASSISTANT', recallId: recall });
  const bergen = factOf(await owner.say('I moved to Bergen.'));
  await owner.say('Ann and Ben went to Rome together.');
  const held = factOf(await owner.say('I was diagnosed with diabetes in Zanzibar.'));
  story = { oslo, bergen, recall, reply, held };
}, 180_000);

describe('paths', () => {
  const paths = async (from: string, to: string, more = '', client: TestClient = owner) => {
    const { nodes } = await client.gql(`{ paths(from: "${entity[from]}", to: "${entity[to]}" ${more}) {
      nodes { entities { name } relations { relation memory { status } } } } }`);
    return nodes.map(({ entities, relations }: any) =>
      entities.flatMap(({ name }: any, at: number) => [name, relations[at]?.relation ?? []].flat()).join(' '),
    );
  };

  test('come shortest first, in either direction and through aliases', async () => {
    expect(await paths('Ada', 'Bob')).toEqual([
      'Ada founded Acme member_of Bob',
      'Ada taught Cleo visited Delhi left Bob',
    ]);
    expect(await paths('Robert', 'Ada', 'limit: 1')).toEqual(['Bob member_of Acme founded Ada']);
    expect(await paths('Ada', 'Bob', 'maxHops: 1')).toEqual([]);
    expect(await paths('Robert', 'Bob')).toEqual(['Bob']);
  });

  test('are as many and as short as a search of every way finds', async () => {
    const client = await service.tenant();
    const end = fc.constantFrom(...'Arn Bex Cai Dov Eli Fay Gus Hal Ivo Jun'.split(' '));
    const [pairs] = fc.sample(fc.array(fc.tuple(end, end), { minLength: 16, maxLength: 16 }), { seed: 7, numRuns: 1 });
    const triples = pairs!.map(([subject, object]) => ({ subject, relation: 'phoned', object }));
    await client.ingest([{ text: pairs!.map((pair) => `${pair.join(' phoned ')}.`).join(' '), triples }]);
    const { nodes } = await client.gql('{ relations { nodes { subject { id } object { id } } } }');
    const steps: [string, string][] = nodes.flatMap(({ subject, object }: any) => [
      [subject.id, object.id],
      [object.id, subject.id],
    ]);
    const ways = (path: string[], to: string): string[][] =>
      path.at(-1) === to
        ? [path]
        : steps.flatMap(([a, b]) => (a === path.at(-1) && !path.includes(b) ? ways([...path, b], to) : []));
    const [from, ...others] = new Set(steps.flat());
    expect(others.length).toBeGreaterThan(6);
    for (const to of others) {
      const found = await client.gql(
        `{ paths(from: "${from}", to: "${to}", maxHops: 5, limit: 100) { nodes { entities { id } } } }`,
      );
      const got: string[][] = found.nodes.map(({ entities }: any) => entities.map(({ id }: any) => id));
      const wanted = ways([from!], to).filter(({ length }) => length <= 6);
      expect(got.map(({ length }) => length)).toEqual(wanted.map(({ length }) => length).sort());
      expect(got.sort()).toEqual(wanted.sort());
    }
  }, 60_000);

  test('do not cross a held fact', async () => {
    expect(await paths('Ada', 'Fuji')).toEqual([]);
  });

  test('refuse what is out of reach or range', async () => {
    for (const client of [stranger, await withKey(['READ'], { spaces: ['main'] })]) {
      await expect(paths('Ada', 'Bob', '', client)).rejects.toMatchObject({ code: 'NOT_FOUND' });
    }
    await expect(paths('Ada', 'Bob', 'limit: 0')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await expect(paths('Ada', 'Bob', 'maxHops: 7')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});

describe('provenance', () => {
  const graph = (field: string, client: TestClient = owner) =>
    client.gql(`{ ${field} { truncated edges { from to kind } nodes {
      id kind depth source { conversation } memory { text } entity { name } review { state } recall { id } } } }`);
  const idsIn = ({ nodes }: any): string[] => nodes.map(({ id }: any) => id);

  test('leads from a reply back through its recall to the words that it rests on', async () => {
    const { nodes, edges, truncated } = await graph(`provenance(memory: "${story.reply.id}")`);
    expect(nodes.slice(0, 3)).toMatchObject([
      { id: story.reply.id, depth: 0 },
      { kind: 'SOURCE', depth: 1, source: { conversation: 'a' } },
      { kind: 'RECALL', depth: 2, recall: { id: story.recall } },
    ]);
    expect(edges).toContainEqual({ from: story.recall, to: sourceOf(story.reply), kind: 'REPLY' });
    expect(edges.map(({ from }: any) => from)).toContain(sourceOf(story.oslo));
    expect(truncated).toBe(false);
  });

  test('shows what a fact replaced, and goes no further that way', async () => {
    const found = await graph(`provenance(memory: "${story.bergen.id}")`);
    expect(found.edges).toContainEqual({ from: story.oslo.id, to: story.bergen.id, kind: 'SUPERSESSION' });
    expect(idsIn(found)).not.toContain(sourceOf(story.oslo));
  });

  test('leads from a source to all that it influenced', async () => {
    const found = await graph(`influence(source: "${sourceOf(story.oslo)}")`);
    expect(idsIn(found)).toEqual(expect.arrayContaining([story.oslo.id, story.recall, story.reply.id]));
    expect(found.nodes.map((node: any) => node.entity?.name)).toContain('Oslo');
    expect(idsIn(found)).toEqual(expect.arrayContaining(found.edges.flatMap(({ from, to }: any) => [from, to])));
  });

  test('says when it was cut short', async () => {
    for (const extent of ['depth: 1', 'limit: 2']) {
      const found = await graph(`influence(source: "${sourceOf(story.oslo)}", ${extent})`);
      expect(found.truncated).toBe(true);
      expect(Math.max(...found.nodes.map(({ depth }: any) => depth))).toBe(1);
    }
  });

  test('keeps recalls, reviews and held words from a reader, and everything from a stranger', async () => {
    const reader = await withKey(['READ']);
    expect(idsIn(await graph(`provenance(memory: "${story.reply.id}")`, reader))).toHaveLength(2);
    const ofHeld = [`provenance(memory: "${story.held.id}")`, `influence(source: "${sourceOf(story.held)}")`];
    expect(JSON.stringify(await graph(ofHeld[0]!))).toMatch(/(?=.*diabetes).*"OPEN"/);
    for (const field of ofHeld) {
      expect(JSON.stringify(await graph(field, reader))).not.toMatch(/diabetes|Zanzibar|REVIEW/);
      expect(await graph(field, stranger)).toBeNull();
      expect(await graph(field, await withKey(['READ', 'REVIEW'], { spaces: ['web'] }))).toBeNull();
    }
  });
});

describe('the operator’s Cypher', () => {
  const projections = async () =>
    service.cypher("CALL gds.graph.list() YIELD graphName WHERE graphName STARTS WITH 'analyst-' RETURN graphName");

  test('answers in JSON', async () => {
    const { columns, rows } = await cypher(
      `MATCH path = (alias:Record {id: $id})-[link:SAME_AS]->() LIMIT $most
       RETURN alias, link, path, date('2026-03-01') AS day, 0.0 / 0.0 AS odd, {list: [1.5, null]} AS map;`,
      { parameters: { id: entity.Robert, most: 1 } },
    );
    expect(columns).toEqual(['alias', 'link', 'path', 'day', 'odd', 'map']);
    const [alias, link, path, ...others] = rows[0];
    expect(alias).toMatchObject({ labels: expect.arrayContaining(['Entity']), properties: { name: 'Robert' } });
    expect(link).toMatchObject({ type: 'SAME_AS', from: alias.elementId });
    expect(path).toMatchObject({ nodes: [alias, { elementId: link.to }], relationships: [link] });
    expect(others).toEqual(['2026-03-01', 'NaN', { list: [1.5, null] }]);
  });

  test('is the operator’s alone', async () => {
    await expect(cypher('RETURN 1', {}, owner)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('is recorded for every tenant without its words, even when it fails', async () => {
    await cypher("RETURN 'Quarrytown'");
    await expect(cypher("UNWIND [0] AS n RETURN 1 / n, 'Quarrytown'")).rejects.toMatchObject({
      code: 'BAD_USER_INPUT',
    });
    const hashes = new Set();
    for (const { tenant } of [owner, stranger]) {
      const events = await service.cypher(
        'MATCH (e:Event {tenant: $tenant}) WHERE e.position > 0 RETURN properties(e) AS e ORDER BY e.position DESC LIMIT 2',
        { tenant },
      );
      expect(events).toMatchObject(Array(2).fill({ e: { type: 'cypher.run', actor: 'operator' } }));
      expect(JSON.stringify(events)).not.toContain('Quarrytown');
      for (const { e } of events) hashes.add((e as any).queryHash);
    }
    expect(hashes.size).toBe(4);
  });

  // None of these would do anything if it were let through.
  test.each([
    'MATCH (n:NoSuchLabel) SET n.x = 1',
    'MATCH (n:NoSuchLabel) DETACH DELETE n',
    'MATCH (n:NoSuchLabel) CALL (n) { CREATE (:NoSuchLabel) } RETURN 1',
    'UNWIND [] AS n CALL (n) { RETURN 1 AS one } IN TRANSACTIONS RETURN one',
    'DROP INDEX no_such_index IF EXISTS',
    'UNWIND [] AS url LOAD /* a gap */ CSV FROM url AS row RETURN row',
    'UNWIND [] AS label CALL db.createLabel(label) RETURN 1',
    "UNWIND [] AS n RETURN CASE WHEN n THEN COUNT { CALL `dbms` . listConfig('none') YIELD name RETURN name } END",
    "CALL gds.graph.drop('no-such-graph', false)",
    "CALL gds.graph.drop($graph + 'x', false)",
    "MATCH (n:NoSuchLabel) RETURN gds.graph.project('kept', n, n)",
    "CALL gds.pageRank.write($graph, {writeProperty: 'rank'})",
    "TERMINATE TRANSACTIONS 'neo4j-transaction-0'",
    "SHOW TRANSACTIONS 'neo4j-transaction-0'",
    "SHOW SETTINGS 'none'",
    'SHOW CURRENT USER',
  ])('refuses %s', async (query) => {
    await expect(cypher(query)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await expect(cypher(query)).rejects.toThrow(/^Only reading/);
  });

  test('takes such words in strings and comments, and says where a mistake is', async () => {
    expect((await cypher("// LOAD CSV\nRETURN 'CALL db.createLabel()' AS text")).rows).toHaveLength(1);
    expect((await cypher('SHOW INDEXES YIELD name')).rows).toContainEqual(['record_id']);
    await expect(cypher('RETURN 1,\n  nothing')).rejects.toThrow(/line 2, column 3/);
    await expect(cypher('RETURN $tenant')).rejects.toThrow(/tenant/);
    await expect(cypher('RETURN 1; RETURN 2')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  });

  test('stops at its limits of rows and size', async () => {
    const count = 'UNWIND range(1, $n) AS n RETURN n';
    expect(await cypher(count, { maxRows: 2, parameters: { n: 2 } })).toMatchObject({ truncated: false });
    const endless = await cypher(count, { maxRows: 2, parameters: { n: 2e9 } });
    expect(endless).toMatchObject({ rows: [[1], [2]], truncated: true });
    const large = await cypher('UNWIND range(1, 9) AS n RETURN $text', { parameters: { text: 'x'.repeat(1 << 20) } });
    expect([large.rows.length, large.truncated]).toEqual([7, true]);
  });

  test('stops at its time limit, and leaves no projection behind', async () => {
    const slow = `MATCH (n:Record {id: $id}) WITH gds.graph.project($graph, n, n) AS made
      UNWIND range(1, 1000000) AS a UNWIND range(1, 1000000) AS b RETURN sum((a + b) % 7), made`;
    const input = { timeoutSeconds: 1, parameters: { id: entity.Ada } };
    await expect(cypher(slow, input)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    expect(await projections()).toEqual([]);
  }, 60_000);

  describe('the cookbook', () => {
    /** Part of a row that each query must return. */
    const ANSWERS: Record<string, object> = {
      'best-supported': { fact: expect.stringContaining('Ada'), sources: 1 },
      bridges: { space: 'web', entity: 'Bob' },
      'central-entities': { space: 'web', entity: 'Bob' },
      changes: { before: expect.stringContaining('Oslo'), after: expect.stringContaining('Bergen') },
      communities: { space: 'web', size: 2, members: ['Eve', 'Fuji'] },
      growth: { day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
      'most-recalled': { space: 'main', recalls: 1, readers: 1 },
      'named-together': { one: 'Ann', other: 'Ben', memories: 1 },
      'never-recalled': { fact: expect.stringContaining('Bergen') },
      overview: { space: 'web', verbatim: false, status: 'ACTIVE', memories: 6 },
      'policy-rules': { rule: 'categories.health', outcome: 'memory.held' },
      relations: { relation: 'founded', triples: 1, spaces: 1 },
      'review-times': { kind: 'ADMISSION', state: 'OPEN', medianSeconds: null },
    };

    test('is served whole', async () => {
      const served = await operator.gql('{ cypherExamples { name description } }');
      expect(served).toEqual(Object.keys(ANSWERS).map((name) => ({ name, description: expect.stringMatching(/\?$/) })));
    });

    test.each(cookbook())(
      '$name answers for one tenant alone',
      async ({ name, query }) => {
        const { columns, rows } = await cypher(query, { parameters: { tenant: owner.tenant } });
        const named = rows.map((row: any[]) => Object.fromEntries(row.map((value, at) => [columns[at], value])));
        expect(named).toContainEqual(expect.objectContaining(ANSWERS[name] as any));
        expect(JSON.stringify(rows)).not.toMatch(/diabetes|Zanzibar|Robert"/);
        expect((await cypher(query, { parameters: { tenant: stranger.tenant } })).rows).toEqual([]);
        if (!query.includes('gds.')) return;
        await service.cypher(query, { tenant: owner.tenant, graph: `analyst-${owner.tenant}` });
        expect(await projections()).toEqual([]);
      },
      60_000,
    );
  });
});
