import { expect, test } from '@jest/globals';
import { useService } from '../testing/service.ts';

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
