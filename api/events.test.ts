import { once } from 'node:events';
import { type AddressInfo, connect as dial, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { parse as parseCsv } from 'csv-parse/sync';
import { pino } from 'pino';
import { trustedScope } from '../core/base/scope.ts';
import { execute, recordEvents } from '../core/commands/execute.ts';
import { replacePolicy } from '../core/rules/policy.ts';
import { readSettings } from '../local/settings.ts';
import { clientFor, type TestClient } from '../testing/client.ts';
import { startTestService, type TestService, useService } from '../testing/service.ts';
import { connect, type TestSocket } from '../testing/sockets.ts';
import { listen, type ListenOptions } from './index.ts';

const service = useService();

const EVENTS = `subscription ($after: Position, $space: String, $filter: EventFilter) {
  events(after: $after, space: $space, filter: $filter) { position type space } }`;
const HELD = 'I was diagnosed with diabetes last spring.';

const opened: { close(): Promise<unknown> }[] = [];
afterEach(async () => {
  for (const one of opened.splice(0).reverse()) await one.close();
});

async function socketOf(client: { url: string; key: string }): Promise<TestSocket> {
  const socket = await connect(client);
  opened.push(socket);
  return socket;
}

async function limitedTo(limits: ListenOptions['limits']): Promise<string> {
  const api = await listen({ ...service, env: {} }, { host: '127.0.0.1', port: 0, limits });
  opened.push(api);
  return api.url;
}

/** Commits events that need no model. */
function commit(tenant: string, count: number, { core }: TestService = service, rule = 'test'): Promise<void> {
  const event = { type: 'source.dropped', space: null, data: { rule } } as const;
  return recordEvents(core, trustedScope(tenant, 'operator'), ...Array(count).fill(event));
}

function setPolicy(tenant: string, yaml: string): Promise<unknown> {
  return execute(service.core, trustedScope(tenant, 'operator'), { decide: (context) => replacePolicy(context, yaml) });
}

const positions = (events: { position: number }[]) => events.map(({ position }) => position);
const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
const as = (client: TestClient, key: string) => clientFor(client.url, key);

describe('subscriptions across two processes', () => {
  // The second reaches Neo4j through a relay, which can be cut as a restart would cut it.
  const links = new Set<Socket>();
  let cut = false;
  const relay = createServer((near) => {
    if (cut) return void near.destroy();
    const { hostname, port } = new URL(readSettings(process.env).connection!.uri);
    const far = dial(Number(port), hostname);
    for (const end of [near, far]) links.add(end.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  let second: TestService;

  beforeAll(async () => {
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    const uri = `bolt://127.0.0.1:${(relay.address() as AddressInfo).port}`;
    const connection = { ...readSettings(process.env).connection!, uri };
    const overrides = { log: pino({ level: 'silent' }) };
    second = await startTestService({ keysDir: service.keysDir, connection, overrides });
  }, 300_000);
  afterAll(async () => {
    await second.close();
    for (const link of links) link.destroy();
    relay.close();
  });

  test('give every event once and in order, from any position, while both write', async () => {
    const { tenant, key, position } = await service.tenant();
    await commit(tenant, 450);
    const socket = await socketOf({ url: second.url, key });
    const writing = Promise.all(
      [service, second].map(async (writer) => {
        for (let round = 0; round < 15; round++) await commit(tenant, 1 + (round % 4), writer);
      }),
    );
    const starts = [0, 200, 252, 452];
    const subscriptions = starts.map((after) => socket.subscribe(EVENTS, { after }));
    await writing;
    const last = await position();
    for (const [index, after] of starts.entries()) {
      const events = await subscriptions[index]!.until((event) => event.position === last);
      expect(positions(events)).toEqual(range(after + 1, last));
    }
  });

  test('ride out the loss of the database', async () => {
    const { tenant, key } = await service.tenant();
    const socket = await socketOf({ url: second.url, key });
    const events = socket.subscribe('subscription { events(after: 0) { position actorName } }');
    await events.until(2);
    cut = true;
    for (const link of links) link.destroy();
    await commit(tenant, 3);
    await sleep(300);
    expect(events.received).toHaveLength(2);
    await expect(connect({ url: second.url, key })).rejects.toMatchObject({ code: 1013 });
    cut = false;
    expect(positions(await events.until(5))).toEqual(range(1, 5));
  });

  test('end with their key and its tokens, before any later event', async () => {
    const client = await service.tenant();
    const { id, secret } = await client.mutate('createKey', { name: 'k', permissions: ['AUDIT'] }, 'id secret');
    const { token } = await as(client, secret).mutate('createToken', { space: 'a', permissions: ['AUDIT'] }, 'token');
    const sockets = await Promise.all([
      socketOf({ url: service.url, key: secret }),
      socketOf({ url: second.url, key: secret }),
      socketOf({ url: second.url, key: token }),
    ]);
    const subscriptions = sockets.slice(0, 2).map((socket) => socket.subscribe(EVENTS, { after: 0 }));
    for (const events of subscriptions) await events.until(3);
    await Promise.all([client.mutate('revokeKey', { id }, 'id'), sleep(5).then(() => commit(client.tenant, 5))]);
    expect(await Promise.all(sockets.map(({ closed }) => closed))).toEqual([4403, 4403, 4403]);
    const [revocation] = await client.events({ types: ['key.revoked'] });
    for (const { received } of subscriptions) expect(received.at(-1).position).toBeLessThan(revocation.position);
  });
});

describe('a socket', () => {
  test('closes when its credential expires, and refuses one that is unknown', async () => {
    const client = await service.tenant();
    const key = await client.newKey(['AUDIT'], { expiresAt: new Date(Date.now() + 4_000).toISOString() });
    const { closed } = await socketOf({ ...client, key });
    expect(await closed).toBe(4403);
    await expect(connect({ ...client, key })).rejects.toMatchObject({ code: 4403 });
    await expect(connect({ ...client, key: service.operatorKey })).rejects.toMatchObject({ code: 4403 });
  });

  test('filters live events as it does stored ones', async () => {
    const client = await service.tenant();
    const [{ memory }] = await client.remember('I keep bees.', { space: 'a' });
    const { actor } = await client.gql('{ viewer { actor } }');
    const after = await client.position();
    const now = new Date().toISOString();
    const selections = [
      { space: 'b' },
      { filter: { types: ['memory.*', 'recall.served'] } },
      { filter: { memory: memory.id } },
      { filter: { actor, since: now } },
      { filter: { actor: 'operator', until: '2999-01-01' } },
    ];
    const socket = await socketOf(client);
    const live = selections.map((selection) => socket.subscribe(EVENTS, { ...selection, after }));
    await socket.subscribe(EVENTS, { after: 0 }).until(1);
    await client.remember('I sail on Sundays.', { space: 'b' });
    await commit(client.tenant, 2);
    await client.recall('bees', { spaces: ['a'] });

    for (const [index, selection] of selections.entries()) {
      const { nodes } = await client.gql(
        'query ($space: String, $filter: EventFilter) { events(space: $space, filter: $filter) { nodes { position } } }',
        selection,
      );
      const stored = positions(nodes).filter((position) => position > after);
      expect(stored.length).toBeGreaterThan(0);
      expect(stored.length).toBeLessThan((await client.position()) - after);
      expect(positions(await live[index]!.until(stored.length))).toEqual(stored);
    }
  });

  test('gives a reviewer typed reviews of their own spaces, and nothing else', async () => {
    const client = await service.tenant();
    const socket = await socketOf({ ...client, key: await client.newKey(['REVIEW'], { spaces: ['main'] }) });
    const reviews = socket.subscribe(
      'subscription { reviewEvents(after: 0) { type space review { id memory { text } } } }',
    );
    await client.remember(HELD, { space: 'other' });
    await client.remember(HELD);
    const [{ review }] = await reviews.until(1);
    expect(review.memory.text).toBe(HELD);
    await client.decide(review.id, true);
    expect(await reviews.until(2)).toMatchObject([
      { type: 'OPENED', space: 'main' },
      { type: 'APPROVED', review: { id: review.id } },
    ]);
    await expect(socket.subscribe(EVENTS).until(1)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  test('gives governance events by permission', async () => {
    const client = await service.tenant();
    const [audit, admin, forget] = await Promise.all(['AUDIT', 'ADMIN', 'FORGET'].map((one) => client.newKey([one])));
    const after = await client.position();
    const [{ memory }] = await client.remember('I keep bees.');
    await client.forget({ memories: [memory.id] });
    await setPolicy(client.tenant, 'audit: { reads: true }');
    await client.newKey(['ADMIN']);
    const seenBy = async (key: string, lastType: string) =>
      (await socketOf({ ...client, key }))
        .subscribe(
          `subscription { governanceEvents(after: ${after}) { __typename type ... on PolicyEvent { policyHash }
            ... on KeyEvent { key { name } } ... on ErasureEvent { erasure { count } } } }`,
        )
        .until(({ type }) => type === lastType);
    const kinds = (events: { __typename: string }[]) => [...new Set(events.map((event) => event.__typename))];

    expect(kinds(await seenBy(audit!, 'key.created'))).toEqual(['ErasureEvent', 'PolicyEvent', 'KeyEvent']);
    const { policyHash } = (await client.events()).at(-1);
    expect(await seenBy(admin!, 'key.created')).toMatchObject([{ policyHash }, { key: { name: 'test' } }]);
    expect((await seenBy(audit!, 'key.created')).at(-1).key).toBeNull();
    const erasures = await seenBy(forget!, 'erasure.completed');
    expect(kinds(erasures)).toEqual(['ErasureEvent']);
    expect(erasures.at(-1).erasure.count).toBeGreaterThan(0);
  });

  test('keeps the limits of HTTP, and runs only subscriptions', async () => {
    const socket = await socketOf(await service.tenant());
    const refusal = (query: string, variables = {}) => expect(socket.subscribe(query, variables).until(1)).rejects;
    await refusal('{ position }').toMatchObject({ code: 'BAD_USER_INPUT' });
    await refusal('subscription {').toMatchObject({ code: 'BAD_USER_INPUT' });
    await refusal(EVENTS, { after: 1_000 }).toMatchObject({ code: 'BAD_USER_INPUT' });
    await refusal(`subscription { events { ${'cause { '.repeat(30)} type ${'}'.repeat(30)} } }`).toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    await refusal(
      'subscription ($n: Int!) { events { memories(first: $n) { nodes { derivedFrom(first: $n) { nodes { id } } } } } }',
      { n: 1_000 },
    ).toMatchObject({ code: 'LIMIT_EXCEEDED' });
    socket.socket.send('['.repeat(1_000));
    expect(await socket.closed).toBe(4400);
  });

  test('has a bounded number of subscriptions for its key, and gets back those that end', async () => {
    const client = { ...(await service.tenant()), url: await limitedTo({ subscriptionsPerKey: 2 }) };
    const [one, other] = [await socketOf(client), await socketOf(client)];
    const start = (socket: TestSocket) => socket.subscribe(EVENTS, { after: 0 });
    const [first, second] = [start(one), start(other)];
    await Promise.all([first.until(2), second.until(2)]);
    await expect(start(one).until(1)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    first.stop();
    expect(await start(one).until(2)).toHaveLength(2);
  });

  test('is cut off when its client stops reading, and others go on', async () => {
    const client = { ...(await service.tenant()), url: await limitedTo({ stallMs: 1_000 }) };
    const [slow, healthy] = [await socketOf(client), await socketOf(client)];
    const wide = `subscription { events(after: 0) { ${range(1, 100).map((n) => `d${n}: data`)} } }`;
    const [stalled, flowing] = [slow.subscribe(wide), healthy.subscribe(EVENTS, { after: 0 })];
    await stalled.until(2);
    slow.socket.pause();
    await commit(client.tenant, 60, service, 'x'.repeat(5_000));
    await flowing.until(62);
    await sleep(2_500);
    slow.socket.resume();
    expect(await slow.closed).toBe(1006);
    expect(stalled.received.length).toBeLessThan(62);
    expect(healthy.socket.readyState).toBe(healthy.socket.OPEN);
  });
});

describe('the audit trail', () => {
  const PAST = `query ($id: ID!) { pastRecall(id: $id) { actorName mode events { space data }
    shown { version memory { id status text } current { status } } } }`;
  const download = (client: TestClient, search: string) =>
    fetch(new URL(`/audit/export?${search}`, client.url), { headers: { authorization: `Bearer ${client.key}` } });

  test('shows a past recall as it was served, less what has been erased', async () => {
    const client = await service.tenant();
    const [{ memory }] = await client.remember('I live in Lisbon.');
    const { id } = await client.recall('Where do I live?');
    await client.remember('I live in Oslo now.');
    const shown = async (reader = client as TestClient) => (await reader.gql(PAST, { id })).shown[0];

    expect(await client.gql(PAST, { id })).toMatchObject({
      actorName: 'first key',
      mode: 'HYBRID',
      events: [{ space: 'main', data: { recall: id } }],
    });
    expect(await shown()).toEqual({
      version: memory.version,
      memory: { id: memory.id, status: 'ACTIVE', text: 'I live in Lisbon.' },
      current: { status: 'SUPERSEDED' },
    });
    expect((await shown(as(client, await client.newKey(['AUDIT'])))).memory.text).toBeNull();
    await client.forget({ memories: [memory.id] });
    expect((await shown()).memory).toMatchObject({ status: 'FORGOTTEN', text: null });
  });

  test('records other reads only where the policy asks, and says who has seen a memory', async () => {
    const client = await service.tenant();
    const [{ memory }] = await client.remember('I work at Kestrel Labs.');
    const reader = as(client, await client.newKey(['READ']));
    const reads = async () =>
      (await client.gql('{ events(filter: { types: ["content.read"] }) { nodes { data memories { nodes { id } } } } }'))
        .nodes;
    await reader.memory(memory.id, 'text');
    await setPolicy(client.tenant, 'audit: { reads: true }');
    await reader.memory(memory.id, 'id status');
    await client.recall('Where do I work?');
    expect(await reads()).toEqual([]);

    await reader.memory(memory.id, 'text why');
    await reader.entities();
    expect(await reads()).toMatchObject([
      { data: { memories: 1, entities: 0 }, memories: { nodes: [{ id: memory.id }] } },
      { data: { memories: 0, entities: 2 } },
    ]);
    const { seenBy } = await client.memory(memory.id, 'seenBy { totalCount nodes { actorName recalls reads } }');
    expect(seenBy).toEqual({
      totalCount: 2,
      nodes: [
        { actorName: 'first key', recalls: 1, reads: 0 },
        { actorName: 'test', recalls: 0, reads: 1 },
      ],
    });
    expect(await reader.memory(memory.id, 'seenBy { totalCount }')).toEqual({ seenBy: null });
  });

  test('records what a subscriber reads, without feeding on its own records', async () => {
    const client = await service.tenant();
    await client.remember('I keep bees.');
    await setPolicy(client.tenant, 'audit: { reads: true }');
    const events = (await socketOf(client)).subscribe(`subscription {
      events(after: 0, filter: { types: ["memory.saved", "content.read"] }) { type memories { nodes { text } } } }`);
    expect(await events.until(2)).toEqual([
      { type: 'memory.saved', memories: { nodes: [{ text: 'I keep bees.' }] } },
      { type: 'content.read', memories: { nodes: [{ text: null }] } },
    ]);
    expect(await client.events({ types: ['content.read'] })).toHaveLength(1);
  });

  test('is exported whole as JSON Lines, which is an event itself', async () => {
    const client = await service.tenant();
    await commit(client.tenant, 1_100);
    const lines = (await (await download(client, '')).text()).trimEnd().split('\n');
    expect(positions(lines.map((line) => JSON.parse(line)))).toEqual(range(1, 1_102));
    expect(await client.events({ types: ['audit.exported'] })).toMatchObject([{ position: 1_103 }]);
  });

  test('is exported as CSV in which names stay text, and an erased space has none', async () => {
    const client = await service.tenant();
    const space = '=SUM(A1),"b";@c';
    await client.remember('I keep bees.', { space });
    const rows = async (search: string) =>
      parseCsv(await (await download(client, `format=CSV&${search}`)).text(), { columns: true });
    expect(await rows('types=memory.saved,key.revoked')).toMatchObject([
      { space: `'${space}`, actorName: 'first key' },
    ]);
    await client.forget({ space });
    await client.remember('I sail.', { space });
    expect(await rows('types=memory.saved')).toMatchObject([{ space: '' }, { space: `'${space}` }]);
  });

  test('is exported only within the credential’s permission and spaces', async () => {
    const client = await service.tenant();
    for (const space of ['a', 'b']) await client.remember('I keep bees.', { space });
    const auditor = as(client, await client.newKey(['AUDIT'], { spaces: ['a'] }));
    const lines = (await (await download(auditor, 'since=2020-01-01')).text()).trimEnd().split('\n');
    expect(new Set(lines.map((line) => JSON.parse(line).space))).toEqual(new Set(['a']));
    const statuses = await Promise.all([
      download(auditor, 'space=b'),
      download(as(client, await client.newKey(['READ'])), ''),
      download(as(client, 'unknown'), ''),
      download(client, 'since=yesterday'),
      download(client, 'type=memory.saved'),
    ]);
    expect(statuses.map(({ status }) => status)).toEqual([403, 403, 401, 400, 400]);
  });
});
