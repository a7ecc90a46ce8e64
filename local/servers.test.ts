/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
/** Tenants on two real Neo4j servers: the tests' own as `default`, and one named `east`. They run in order. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { pino } from 'pino';
import { trustedScope } from '../core/base/scope.ts';
import type { Core } from '../core/commands/core.ts';
import { recordEvents } from '../core/commands/execute.ts';
import { readSettledHead, whileLocked } from '../core/ledger/commit.ts';
import { EMPTY_HEAD } from '../core/ledger/envelope.ts';
import { fence, unfence } from '../core/ledger/fence.ts';
import { copyLedger } from '../core/operations/backup/copy.ts';
import { writeLedger } from '../core/operations/backup/index.ts';
import { openTenant } from '../core/operations/backup/load.ts';
import {
  moveTenant,
  readPlacement,
  restoreWherever,
  serversOf,
  settleMoves,
} from '../core/operations/placement/index.ts';
import type { Database } from '../cypher/index.ts';
import { clientFor } from '../testing/client.ts';
import { unwatched } from '../testing/ledger.ts';
import { relayTo } from '../testing/relay.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { connect } from '../testing/sockets.ts';
import { tracesOf } from '../testing/traces.ts';
import { runJob } from '../workers/index.ts';
import { run as move } from './commands/actions/move.ts';
import { run as list } from './commands/actions/servers.ts';
import { type Service, startService } from './compose.ts';
import { type OwnNeo4j, startNeo4j } from './neo4j/index.ts';
import { readServers, readSettings } from './settings.ts';

const { cacheDir, connection } = readSettings(process.env);
const operatorKey = `operator-${Math.random()}`;
const quiet = () => undefined;
let east: OwnNeo4j;
let relay: Awaited<ReturnType<typeof relayTo>>;
let service: Service;
let env: NodeJS.ProcessEnv;
afterAll(async () => {
  await service?.close();
  relay?.close();
  await east?.stop();
});
const folder = scratchFolders();
const [home, eastDir] = [folder(), folder()];

beforeAll(async () => {
  east = await startNeo4j({ dir: eastDir, cacheDir, memory: { heap: '512m', pageCache: '32m' } });
  relay = await relayTo(east.connection.uri);
  relay.cut();
  env = { MEMTRAIL_SERVER_EAST_URI: relay.uri, MEMTRAIL_SERVER_EAST_PASSWORD: east.connection.password };
  service = await startService({
    ...{ connection: connection!, keysDir: join(home, 'keys'), cacheDir, operatorKey, host: '127.0.0.1', port: 0 },
    ...{ env: { ...env, MEMTRAIL_WORKERS: 'off' }, overrides: { log: pino({ level: 'silent' }) } },
    warm: false,
    progress: quiet,
  });
}, 300_000);

async function tenantOn(server?: string, name = 'test') {
  const operator = clientFor(service.url, operatorKey);
  const { tenant, secret } = await operator.mutate('createTenant', { name, server }, 'tenant secret');
  return { ...clientFor(service.url, secret), tenant };
}

/** The labels of every node that a server has of the tenant. */
async function nodesOn(server: string, tenant: string): Promise<string[]> {
  const text = 'MATCH (n) WHERE $tenant IN [n.tenant, n.id] UNWIND labels(n) AS label RETURN DISTINCT label';
  const rows = await service.servers.named(server).db.run<object, any>({ name: 'test', text }, { tenant });
  return rows.map(({ label }) => label);
}

/** Runs an operator's command, with cores of its own. */
async function command(run: (frame: any) => Promise<void>, flags: object) {
  let printed: any;
  const print = (data: unknown) => (printed = data);
  await run({ args: [], flags, env: { ...process.env, ...env, MEMTRAIL_HOME: home }, progress: quiet, print });
  return printed;
}

/** The servers as a mover has them, with `before` awaited ahead of each query. */
function intercepted(before: (query: string) => Promise<void> | void) {
  const coreOf = (name: string): Core => {
    const core = service.servers.named(name);
    const through =
      (runner: Pick<Database, 'run'>): Database['run'] =>
      async (query, params) => {
        await before(query.name);
        return runner.run(query, params);
      };
    const transact: Database['transact'] = (work) => core.db.transact((tx) => work({ run: through(tx) }));
    return {
      ...core,
      db: { ...core.db, run: through(core.db), runAlone: through({ run: core.db.runAlone }), transact },
    };
  };
  const other = coreOf('east');
  return serversOf(coreOf('default'), new Map([['east', () => other]]));
}

const cypher = (text: string, params = {}) => service.core.db.runAlone<object, any>({ name: 'test', text }, params);
const problemsOf = async (api: Tenant) => (await api.gql('{ verifyLedger { problems } }')).problems;
type Tenant = Awaited<ReturnType<typeof tenantOn>>;
let [staying, moving] = [] as unknown as [Tenant, Tenant];

test('a server that is down at the start holds up no other, and is used once it answers', async () => {
  staying = await tenantOn(undefined, 'staying');
  await staying.say('I live in Bremen.');
  await expect(tenantOn('east')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  await expect(tenantOn('west')).rejects.toMatchObject({ message: expect.stringContaining('default, east') });

  relay.mend();
  while (!(moving = await tenantOn(' East', 'moving').catch(() => sleep(200) as never)));
  await moving.say('I work at Norvik. My dog is called Zqxvwk.');
  expect(await nodesOn('east', moving.tenant)).toContain('Memory');
  expect(await nodesOn('default', moving.tenant)).toEqual([]);
});

test('an outage takes away only its own tenants, whose keys are not called unknown', async () => {
  const [unseenHere, unseenThere] = [await staying.newKey(['READ']), await moving.newKey(['READ'])];
  relay.cut();
  try {
    expect((await clientFor(service.url, unseenHere).recall('Where do I live?')).context).toContain('Bremen');
    expect((await clientFor(service.url, unseenThere).recall('Where do I work?')).mode).toBe('NONE');
    await expect(moving.say('I like tea.')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect((await fetch(new URL('/readyz', service.url))).status).toBe(200);
    await expect(moveTenant(service.servers, staying.tenant, 'east', quiet)).rejects.toThrow();
    expect(await problemsOf(staying)).toEqual([]);
  } finally {
    relay.mend();
  }
  await expect(clientFor(service.url, 'mt_unknown').position()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('a commit that waits for the lock when the fence falls is refused, whatever its process believes', async () => {
  const { db, ledger } = unwatched(service.servers.named('east'));
  const before = await moving.position();
  let late: Promise<unknown> | undefined;
  await whileLocked(db, moving.tenant, async (tx) => {
    late = ledger.commit(trustedScope(moving.tenant, 'operator'), async () => ({
      events: [{ type: 'backup.made', space: null }],
    }));
    late.catch(quiet);
    const blocked = { name: 'test', text: "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'" };
    while ((await db.run(blocked, {})).length === 0) await sleep(20);
    await fence({ ...db, transact: (work) => work(tx) }, moving.tenant);
  });
  await expect(late).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  await unfence(db, moving.tenant);
  expect(await moving.position()).toBe(before);
});

test('a move under load loses no write, erasure or event, and leaves nothing behind', async () => {
  const { token } = await moving.mutate('createToken', { space: 'main', permissions: ['READ'] }, 'token');
  const dog = (await moving.facts()).find(({ text }) => text.includes('Zqxvwk'));
  await runJob(service.servers.named('east'), { tenant: moving.tenant, name: 'decay' });
  const FEED = 'subscription ($after: Position) { events(after: $after) { position } }';
  const socket = await connect(moving);
  const feed = socket.subscribe(FEED, { after: 0 });

  const acknowledged: string[] = [];
  let writing = true;
  const writers = [0, 1].map(async (writer) => {
    for (let round = 0; writing; round++, await sleep(200)) {
      const externalId = `${writer}-${round}`;
      const send = () => moving.say(`Parcel ${externalId} went to the depot.`, { space: 'load', externalId });
      while (!(await send().catch((error) => expect(error.code).toBe('UNAVAILABLE'))));
      acknowledged.push(externalId);
    }
  });
  // The dog is forgotten once its words have been copied.
  let forgotten: Promise<unknown> | undefined;
  const mover = intercepted(async (query) => {
    if (query === 'backup/store-head') await (forgotten ??= moving.forget({ memories: [dog.id] }));
  });
  const moved = await moveTenant(mover, moving.tenant, 'default', quiet).finally(() => (writing = false));
  await Promise.all(writers);

  expect(moved).toMatchObject({ from: 'east', to: 'default' });
  const stored = await moving.memories({ verbatim: true }, { space: 'load' });
  expect(stored.map(({ evidence }) => evidence.nodes[0].source.externalId).sort()).toEqual(acknowledged.sort());
  expect((await clientFor(service.url, token).recall('Who is my employer?')).context).toContain('Norvik');
  expect(await tracesOf({ cypher }, moving.tenant, 'Zqxvwk')).toEqual([]);
  expect(await cypher('MATCH (n:Memory {unembedded: $tenant}) RETURN n.id', { tenant: moving.tenant })).toEqual([]);
  expect(await problemsOf(moving)).toEqual([]);
  const left = { name: 'test', text: 'MATCH (n) WHERE NOT n:Migration|Store RETURN labels(n)' };
  expect(await service.servers.named('east').db.run(left, {})).toEqual([]);

  expect(await socket.closed).toBe(1013);
  const end = await moving.position();
  const again = await connect(moving);
  const rest = await again.subscribe(FEED, { after: feed.received.at(-1).position }).until((at) => at.position >= end);
  await again.close();
  expect([...feed.received, ...rest].map(({ position }) => position)).toEqual(
    Array.from({ length: end }, (_, at) => at + 1),
  );
  expect(await moving.events({ types: ['tenant.moved'] })).toHaveLength(1);
});

/** Stops a move to `east` at a query, after which it can send no other, as if it had been killed. */
async function killAt(step: string, { tenant }: Tenant, after = ''): Promise<void> {
  let [armed, dead] = [!after, false];
  const mover = intercepted((query) => {
    if ((dead ||= armed && query === step)) throw new Error('killed');
    armed ||= query === after;
  });
  await expect(moveTenant(mover, tenant, 'east', quiet)).rejects.toThrow('killed');
}

test('a move that is killed at any step is undone by a worker, or finished by running it again', async () => {
  const memories = await staying.memories();
  await killAt('ledger/project', staying);
  expect(await staying.memories()).toEqual(memories);

  await killAt('proof/beyond-head', staying, 'placement/fence');
  const waiting = staying.memories();
  await settleMoves(service.servers, 'default');
  expect(await waiting).toEqual(memories);
  expect(await nodesOn('east', staying.tenant)).toEqual([]);

  // After the switch, before the new copy is opened.
  await killAt('proof/erasing-events', staying);
  await killAt('proof/delete-tenant', staying);
  expect(await readPlacement(service.core.keyring, staying.tenant)).toEqual({ server: 'east', copyOn: 'default' });
  expect(await staying.memories()).toEqual(memories);

  expect(await command(move, { tenant: 'Staying', to: 'east' })).toMatchObject({ to: 'east' });
  expect(await nodesOn('default', staying.tenant)).toEqual([]);
  expect(await problemsOf(staying)).toEqual([]);
  expect(await staying.events({ types: ['tenant.moved'] })).toHaveLength(1);
  expect((await command(list, {})).servers).toEqual([
    { name: 'default', up: true, tenants: [{ id: moving.tenant, name: 'moving', state: 'open' }] },
    { name: 'east', up: true, tenants: [{ id: staying.tenant, name: 'staying', state: 'open' }] },
  ]);
});

test('a copy that comes back on the old server is neither served nor written to, and a move deletes it', async () => {
  const { servers, core: old } = service;
  const { db } = servers.named('east');
  const { tenant } = staying;
  await copyLedger(db, old.db, tenant, EMPTY_HEAD, await readSettledHead(db, tenant));
  await openTenant(old.db, tenant, old.keyring.id);

  await staying.say('I like rowing.');
  expect(await tracesOf({ cypher }, tenant, 'rowing')).toEqual([]);
  await expect(recordEvents(old, trustedScope(tenant, 'operator'))).rejects.toMatchObject({
    code: 'UNAVAILABLE',
  });
  await moveTenant(servers, tenant, 'east', quiet);
  expect(await nodesOn('default', tenant)).toEqual([]);
});

test('two names for one database cannot make a move delete the tenant', async () => {
  const aliased = serversOf(service.core, new Map([['east', () => service.core]]));
  await expect(moveTenant(aliased, moving.tenant, 'east', quiet)).rejects.toThrow('are one database');
  expect(await nodesOn('default', moving.tenant)).toContain('Tenant');
});

test('a tenant is restored where it lives, and erased there and from a move’s unfinished copy', async () => {
  let backup = '';
  for await (const text of writeLedger(await service.servers.of(staying.tenant), staying.tenant, 'encrypted')) {
    backup += text;
  }
  async function* lines() {
    yield* backup.split('\n');
  }
  await restoreWherever(service.servers, lines, [staying.tenant]);
  expect(await nodesOn('default', staying.tenant)).toEqual([]);
  expect(await problemsOf(staying)).toEqual([]);

  await killAt('ledger/project', moving);
  for (const { tenant, position } of [staying, moving]) {
    await clientFor(service.url, operatorKey).mutate('eraseTenant', { tenant }, 'receipt');
    expect([await nodesOn('default', tenant), await nodesOn('east', tenant)]).toEqual([[], []]);
    await expect(position()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  }
});

test('a further server’s settings are read, or refused by name', () => {
  const given = { MEMTRAIL_SERVER_EU_2_URI: ' neo4j+s://eu.example.com ', MEMTRAIL_SERVER_US_URI: '' };
  expect([...readServers({ ...given, MEMTRAIL_SERVER_PORT: '80' })]).toEqual([
    ['eu_2', { uri: 'neo4j+s://eu.example.com', username: 'neo4j', password: '', database: 'neo4j' }],
  ]);
  expect(() => readServers({ MEMTRAIL_SERVER_EU_PASSWORD: 'x' })).toThrow('MEMTRAIL_SERVER_EU_URI must look like');
  expect(() => readServers({ MEMTRAIL_SERVER_DEFAULT_URI: 'bolt://a' })).toThrow('NEO4J_URI');
});
