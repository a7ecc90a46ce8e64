import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { useService } from '../testing/service.ts';
import { warmUp } from './warm.ts';

const service = useService();

test('warming up runs a write, a recall and a walk of the graph, and leaves nothing of them', async () => {
  const logged = [];
  const sent = new Map();
  const { db } = service.core;
  const transact = (work) =>
    db.transact((tx) => work({ run: (query, params) => (sent.set(query.name, params), tx.run(query, params)) }));
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(line) });
  await warmUp({ ...service.core, db: { ...db, transact }, log }, new AbortController().signal);

  expect(logged).toEqual([]);
  expect([...sent.keys()]).toEqual(expect.arrayContaining(['ledger/project', 'search/spread', 'recall/showable']));
  const { tenant } = sent.get('ledger/open');
  expect(await service.cypher('MATCH (n) WHERE $tenant IN [n.id, n.tenant] RETURN n', { tenant })).toEqual([]);
  expect(await service.cypher('RETURN gds.graph.exists($name) AS left', sent.get('search/spread'))).toEqual([
    { left: false },
  ]);
});
