import { connect, createServer } from 'node:net';
import { afterAll, expect, test } from '@jest/globals';
import { Neo4jError } from 'neo4j-driver';
import { formatError } from '../../api/errors.ts';
import { readSettings } from '../../local/settings.ts';
import { startTestService } from '../../testing/service.ts';
import { Refusal } from '../base/errors.ts';
import { trustedScope } from '../base/scope.ts';
import { recall } from '../commands/recall/recall.ts';

/** Stands between the service and Neo4j, so that a test can take the database away. */
const { connection } = readSettings(process.env);
const { hostname, port } = new URL(connection.uri);
const sockets = new Set();
let reachable = true;
const relay = createServer((client) => {
  if (!reachable) return client.destroy();
  const server = connect(Number(port), hostname).setNoDelay();
  for (const socket of [client.setNoDelay(), server]) sockets.add(socket.on('error', () => {}));
  client.pipe(server).pipe(client);
});
await new Promise((resolve) => relay.listen(0, '127.0.0.1', resolve));
const service = await startTestService({
  connection: { ...connection, uri: `bolt://127.0.0.1:${relay.address().port}` },
});
afterAll(async () => {
  await service.close();
  for (const socket of sockets) socket.destroy();
  relay.close();
});

test('waiting commands share a transaction, and one that fails takes no other with it', async () => {
  const api = await service.tenant();
  const { ledger } = service.core;
  const start = await api.position();
  const transactions = [];
  ledger.commits.on('commit', (tenant, events) => tenant === api.tenant && transactions.push(events.length));
  const commit = (failure) =>
    ledger.commit(trustedScope(api.tenant, 'operator'), async () => {
      if (failure) throw failure;
      return { events: [{ type: 'source.dropped', space: null, data: { rule: 'test' } }] };
    });

  const refused = await Promise.allSettled(
    Array.from({ length: 11 }, (_, i) => commit(i === 5 && new Refusal('CONFLICT', 'no'))),
  );
  expect(refused.filter(({ status }) => status === 'rejected')).toHaveLength(1);
  expect(transactions).toEqual([1, 9]);
  const broken = await Promise.allSettled([commit(), commit(), commit(new Error('a bug')), commit()]);
  expect(broken.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(await api.position()).toBe(start + 13);
});

test('a command that exhausts Neo4j’s memory fails alone, and is not called an outage', async () => {
  const api = await service.tenant();
  const exhausted = new Neo4jError(
    'Over the limit',
    'Neo.TransientError.General.MemoryPoolOutOfMemoryError',
    '51N72',
    '',
  );
  const commit = (fails) =>
    service.core.ledger.commit(trustedScope(api.tenant, 'operator'), async () => {
      if (fails) throw exhausted;
      return { events: [{ type: 'source.dropped', space: null, data: { rule: 'test' } }] };
    });
  const outcomes = await Promise.allSettled([false, false, true, false].map(commit));
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'fulfilled', 'rejected', 'fulfilled']);
  expect(formatError(service.core.log, outcomes[2].reason).extensions.code).toBe('LIMIT_EXCEEDED');
});

test('a large ingest takes several transactions, and answers for each document under its own index', async () => {
  const api = await service.tenant();
  let transactions = 0;
  service.core.ledger.commits.on('commit', (tenant) => void (transactions += Number(tenant === api.tenant)));
  const texts = ['Boats float.', 'Anchors sink.', 'Sails flap.'];
  const decisions = await api.ingest(texts.map((text) => ({ text: text.padEnd(100_000, '\n') })));
  expect(transactions).toBe(2);
  const passages = decisions.filter(({ memory }) => memory?.verbatim);
  expect(passages.map(({ index, memory }) => [index, memory.text.trim()])).toEqual([...texts.entries()]);
});

test('a name that is too long for an index is stored all the same', async () => {
  const api = await service.tenant();
  const long = 'Kx'.repeat(4_500);
  await api.observe({
    messages: [`I work at ${long}.`, `I like ${long}a.`, `My ${long.toLowerCase()} is blue.`].map((text) => ({ text })),
  });
  // Each of these letters is eighteen once it is normalised.
  const wide = '\ufdfa'.repeat(900);
  const triples = ['a', 'b'].map((end) => ({ subject: wide + end, relation: wide, object: 'Bergen' }));
  await api.ingest([{ title: wide, text: 'A list of names.', triples }]);
  expect((await api.entities()).filter(({ name }) => name.startsWith(wide)).length).toBeGreaterThanOrEqual(2);
  expect(await api.gql('{ verifyLedger { problems } }')).toEqual({ problems: [] });
});

test('with the database down, a recall answers NONE and a write is refused; both recover by themselves', async () => {
  const api = await service.tenant();
  await api.say('I live in Bremen');
  reachable = false;
  for (const socket of sockets) socket.destroy();
  expect(await api.recall('where do I live')).toEqual({ id: null, mode: 'NONE', items: [], context: '' });
  // The same where the database goes after the key has been checked.
  const request = { spaces: ['main'], query: 'where do I live', limit: 5, maxTokens: 500, effort: 'FAST' };
  expect(await recall(service.core, trustedScope(api.tenant, 'test'), request)).toMatchObject({ mode: 'NONE' });
  await expect(api.say('I love rowing')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  expect((await fetch(new URL('/readyz', api.url))).status).toBe(503);
  expect((await fetch(new URL('/healthz', api.url))).status).toBe(200);
  reachable = true;
  await api.say('I love rowing');
  expect((await api.recall('where do I live')).context).toContain('Bremen');
});
