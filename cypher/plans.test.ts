import { beforeAll, describe, expect, test } from '@jest/globals';
import neo4j from 'neo4j-driver';
import { useService } from '../testing/service.ts';
import { textFor } from './query.ts';

const service = useService();

/** Every query that `work` sends, in a transaction or outside one. */
async function queriesOf(work) {
  const { db } = service.core;
  const { run, transact } = db;
  const sent = [];
  const noting = (send) => (query, params) => {
    sent.push({ ...query, params });
    return send(query, params);
  };
  db.run = noting(run);
  db.transact = (inner) => transact((tx) => inner({ run: noting(tx.run) }));
  await work().finally(() => Object.assign(db, { run, transact }));
  return sent;
}

const operatorsOf = (plan) => [plan.operatorType, ...plan.children.flatMap(operatorsOf)];

test('no query of a write, a recall or an erasure scans a label, a type or an index', async () => {
  const api = await service.tenant();
  const messages = Array.from({ length: 100 }, (_, i) => ({ text: `Pilot ${i} works at Harbour ${i % 7}.` }));
  await api.observe({ space: 'other', conversation: 'a', messages });
  const sent = await queriesOf(async () => {
    await api.say('I live in Bremen and my sister Freya works at Norvik', { externalId: 'm1' });
    const [, { memory }] = await api.say('I moved to Kiel');
    await api.recall('where did Freya work last year');
    await api.memories({}, { space: 'main' });
    await api.forget({ memories: [memory.id] });
  });

  const scans = [];
  for (const { name, text } of new Map(sent.map((query) => [query.name, query])).values()) {
    const { summary } = await service.core.db.driver.executeQuery(`CYPHER 25 EXPLAIN ${text}`);
    for (const operator of operatorsOf(summary.plan)) if (/Scan/.test(operator)) scans.push(`${name}: ${operator}`);
  }
  expect(sent.map(({ name }) => name)).toEqual(
    expect.arrayContaining(['ledger/project', 'search/match-vector', 'erasure/replies']),
  );
  expect(scans).toEqual([]);
});

test('listing memories with their evidence costs as many queries for a hundred as for five', async () => {
  const api = await service.tenant();
  await api.observe({
    messages: Array.from({ length: 100 }, (_, i) => ({ text: `crate number ${i} is on the quay` })),
  });
  const list = (first) =>
    queriesOf(async () => {
      const { nodes } = await api.gql(
        `{ memories(first: ${first}) { nodes { space text evidence { nodes { quote source { id } } } } } }`,
      );
      expect(nodes).toHaveLength(first);
    });
  expect((await list(100)).length).toBe((await list(5)).length);
});

describe('listings', () => {
  let api;

  /** Every node of a listing, read `first` at a time. */
  async function walk(field, args, selection, first) {
    const query = `query ($after: String) { ${field}(${args}, first: ${first}, after: $after) {
      nodes { ${selection} } pageInfo { hasNextPage endCursor } } }`;
    const all = [];
    for (let after = null, more = true; more;) {
      const { nodes, pageInfo } = await api.gql(query, { after });
      all.push(...nodes);
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return all;
  }

  /** The most rows that any step of any query handles. */
  async function mostRows(listing) {
    const sent = await queriesOf(() => api.gql(`{ ${listing} { pageInfo { endCursor } } }`));
    const rowsOf = (step) => [step.rows, ...step.children.flatMap(rowsOf)];
    const whole = (_, value) => (typeof value === 'number' ? neo4j.int(value) : value);
    const rows = [];
    for (const { text, params } of sent) {
      const values = JSON.parse(JSON.stringify(params), whole);
      const { summary } = await service.core.db.driver.executeQuery(
        `CYPHER 25 PROFILE ${textFor({ text }, params)}`,
        values,
      );
      rows.push(...rowsOf(summary.profile));
    }
    return Math.max(...rows);
  }

  beforeAll(async () => {
    api = await service.tenant();
    const triples = Array.from({ length: 60 }, (_, i) => ({
      subject: `Pier ${i}`,
      relation: 'has',
      object: `Tug ${i}`,
    }));
    await api.ingest([{ text: 'A list of piers and tugs.', triples }]);
    for (const [index, space] of ['main', 'other', 'main', 'other'].entries()) {
      await api.remember(`I was diagnosed with asthma in ${2001 + index}.`, { space, speaker: `Pilot ${index}` });
      const [{ memory }] = await api.remember(`I own boat number ${index}.`, { space });
      await api.forget({ memories: [memory.id] });
    }
    await api.decide((await api.reviews())[1].id, true);
  });

  test.each([
    ['memories', 'filter: { status: [ACTIVE, PENDING, FORGOTTEN, ACTIVE] }', 'id', 25],
    ['memories', 'space: "other", filter: { status: [ACTIVE, PENDING, FORGOTTEN] }', 'id', 1],
    ['reviews', 'state: null', 'id', 3],
    ['erasures', 'unfinished: false', 'id', 3],
    ['events', 'filter: {}', 'position', 40],
    ['events', 'space: "other"', 'position', 4],
    ['events', 'filter: { types: ["review.*", "review.opened", "erasure.*", "key.created"] }', 'position', 3],
  ])('%s(%s) pages through the same nodes in either order', async (field, args, selection, first) => {
    const all = await walk(field, args, selection, 1000);
    expect(new Set(all.map((node) => node[selection])).size).toBe(all.length);
    expect(all.length).toBeGreaterThan(first);
    expect(await walk(field, args, selection, first)).toEqual(all);
    expect(await walk(field, `${args}, order: NEWEST_FIRST`, selection, first)).toEqual(all.toReversed());
  });

  test('a filter by types finds what the whole ledger has of them', async () => {
    const wanted = (await api.events()).filter(({ type }) => /^(review\.|erasure\.|key\.created)/.test(type));
    expect(await api.events({ types: ['review.*', 'erasure.*', 'key.created', 'none.*'] })).toEqual(wanted);
  });

  test.each([
    ['relations', 'subject { name } object { name }'],
    ['entities', 'name'],
  ])('%s pages through all that it counts', async (field, selection) => {
    const all = await walk(field, 'space: null', selection, 1000);
    expect(await walk(field, 'space: null', selection, 25)).toEqual(all);
    expect(await api.gql(`{ ${field}(first: 1) { totalCount } }`)).toEqual({ totalCount: all.length });
  });

  test.each([
    'memories(space: "main", first: 2)',
    'memories(order: NEWEST_FIRST, first: 2)',
    'memories(space: "main", filter: { status: [ARCHIVED] }, first: 2)',
    'relations(space: "main", first: 2)',
    'entities(space: "main", first: 2)',
    'events(order: NEWEST_FIRST, first: 2)',
    'events(space: "main", order: NEWEST_FIRST, first: 2)',
    'events(filter: { types: ["hold.*", "key.*"] }, first: 2)',
  ])('%s reads about a page, and not the space', async (listing) => {
    expect(await mostRows(listing)).toBeLessThan(15);
  });
});
