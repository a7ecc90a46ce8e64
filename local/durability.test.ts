/**
 * One home with a Neo4j of its own, through the operator's commands, crashes, a purge by command, one that comes by
 * itself, and a restore. Each start of a JVM is slow, so the tests run in order and each uses the last one's.
 */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import { openDatabase } from '../cypher/index.ts';
import { clientFor, type TestClient } from '../testing/client.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { addLedgerCommands } from './commands/ledger.ts';
import { addStoreCommands } from './commands/store.ts';
import { homeAt, readClient } from './home.ts';
import { readConnection } from './neo4j/index.ts';
import { livePid } from './processes.ts';
import { serve, type Serving } from './serve.ts';
import { readSettings } from './settings.ts';

jest.setTimeout(600_000);

const BIN = fileURLToPath(new URL('./bin.ts', import.meta.url));
const [MARKER, LATER, KEPT] = ['Zqxvwkjhb', 'Wvqzhxbkj', 'Bhjkwvxqz'];
const children = new Set<ChildProcess>();
let serving: Serving | undefined;
afterAll(() => Promise.all([serving?.stop(), ...[...children].map((child) => stop(child, 'SIGTERM'))]));
const folder = scratchFolders();
const [home, files] = [folder(), folder()];
const neo4jDir = join(home, 'neo4j');
const OWN = { MEMTRAIL_HOME: home, NEO4J_URI: '', MEMTRAIL_NEO4J_HEAP: '512m', MEMTRAIL_NEO4J_PAGE_CACHE: '32m' };

function start(args: string[], env: NodeJS.ProcessEnv) {
  const child = spawn(process.execPath, ['--import', 'tsx', BIN, ...args], {
    env: { ...process.env, MEMTRAIL_WORKERS: 'off', ...env },
  });
  children.add(child.once('exit', () => children.delete(child)));
  return child;
}

async function stop(child: ChildProcess, signal: NodeJS.Signals) {
  child.kill(signal);
  await once(child, 'exit');
}

async function memtrail(args: string[], env: NodeJS.ProcessEnv) {
  const child = start(args, env);
  const [[code], stdout, stderr] = await Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
  return { code, stderr, output: stdout && JSON.parse(stdout) };
}

/** The same within this process, which saves loading Memtrail again. It rejects where the command would fail. */
async function operate(args: string[], env: NodeJS.ProcessEnv = OWN) {
  const program = new Command().exitOverride();
  addLedgerCommands(program);
  addStoreCommands(program);
  const settings = jest.replaceProperty(process, 'env', { ...process.env, ...env });
  const [stdout, stderr] = [process.stdout, process.stderr].map((to) => jest.spyOn(to, 'write').mockReturnValue(true));
  try {
    await program.parseAsync([...args, '--json'], { from: 'user' });
    return JSON.parse(String(stdout!.mock.lastCall![0]));
  } finally {
    settings.restore();
    for (const spy of [stdout, stderr]) spy!.mockRestore();
  }
}

let server: ChildProcess;
let client: TestClient;

async function serveApart() {
  const child = (server = start(['serve', '--json', '--port', '0'], OWN));
  const first = await Promise.race([once(createInterface({ input: child.stdout }), 'line'), text(child.stderr)]);
  if (typeof first === 'string') throw new Error(first);
  const { url, key } = (await readClient(homeAt(home)))!;
  client = clientFor(url, key);
}

async function serveHere(given: NodeJS.ProcessEnv) {
  const env = { ...process.env, MEMTRAIL_WORKERS: 'off', MEMTRAIL_PORT: '0', ...given };
  serving = await serve(readSettings(env), { env, progress() {}, signal: new AbortController().signal });
  client = clientFor(serving.client.url, serving.client.key);
}

async function filesHolding(word: string): Promise<string[]> {
  const needles = [word, word.toLowerCase()].flatMap((form) => [Buffer.from(form), Buffer.from(form, 'utf16le')]);
  const found: string[] = [];
  for (const entry of await readdir(home, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    // A running server's files come and go.
    const bytes = entry.isFile()
      ? await readFile(path).catch((error) => (existsSync(path) ? Promise.reject(error) : null))
      : null;
    if (needles.some((needle) => bytes?.includes(needle))) found.push(relative(home, path));
  }
  return found;
}

/** As an analyst would, with the address and password that they saved at the first start. */
async function cypher(text: string, login = {}) {
  const db = openDatabase({ ...saved!, ...login });
  return db.runAlone({ name: 'test', text }, {}).finally(() => db.close());
}

async function until(condition: () => unknown) {
  while (!(await condition())) await sleep(200);
}

/** Writers that go on through any outage, each sending a message until it is acknowledged. */
function startWriters(space: string) {
  const acknowledged: string[] = [];
  let writing = true;
  const writers = [0, 1, 2, 3].map(async (writer) => {
    for (let round = 0; writing; round++) {
      const externalId = `${writer}-${round}`;
      const send = () => client.say(`Parcel ${externalId} went to the depot.`, { space, externalId });
      while (!(await send().catch(() => null))) await sleep(500);
      acknowledged.push(externalId);
    }
  });
  return {
    async underLoad() {
      for (const enough = acknowledged.length + 12; acknowledged.length < enough;) await sleep(10);
    },
    async expectEachOnce() {
      writing = false;
      await Promise.all(writers);
      const stored = await client.memories({ verbatim: true }, { space });
      expect(stored.map(({ evidence }) => evidence.nodes[0].source.externalId).sort()).toEqual(acknowledged.sort());
      expect(await problems()).toEqual([]);
    },
  };
}

const problems = async () => (await client.gql('{ verifyLedger { problems } }')).problems;
const successors = async () => (await readdir(neo4jDir)).filter((name) => name.startsWith('store-'));
const storeFiles = async ({ id }, api = client) =>
  (await api.gql(`{ erasure(id: "${id}") { storeFiles { state dueBy clearedAt } } }`)).storeFiles;
const storeStage = (receipt: string) => JSON.parse(receipt).stages.find(({ stage }) => stage === 'storeFiles');
let erasure: { id: string; receipt: string };
let saved: Awaited<ReturnType<typeof readConnection>>;

beforeAll(async () => {
  await serveApart();
  saved = await readConnection(neo4jDir);
});

test('the operator’s commands work beside a running server, or say why not', async () => {
  await client.say(`I work at ${KEPT}. My dog is called ${MARKER}.`);
  const then = await client.position();
  await operate(['backup', join(files, 'backup')]);
  const fact = (await client.facts()).find(({ text }) => text.includes(MARKER));
  erasure = await client.forget({ memories: [fact.id] });
  await writeFile(join(files, 'receipt'), erasure.receipt);

  const exported = await operate(['ledger', 'export', join(files, 'ledger.gz'), '--tenant', 'Default']);
  expect(exported).toMatchObject({ size: await client.position() });
  expect((await operate(['replay', '--at', String(then), '--to', 'now'])).changes).toMatchObject([
    { id: fact.id, before: { status: 'ACTIVE', text: null }, after: { status: 'FORGOTTEN' } },
  ]);
  await expect(operate(['purge'])).rejects.toMatchObject({
    code: 'CONFLICT',
    message: expect.stringContaining('stop `memtrail serve`'),
  });

  const offline = ['--public-key', join(home, 'keys', 'public.pem'), '--checkpoint', join(files, 'receipt')];
  expect(await memtrail(['verify', join(files, 'ledger.gz'), ...offline], { MEMTRAIL_HOME: folder() })).toMatchObject({
    code: 0,
    output: { ok: true },
  });
});

describe('kill -9 of the API under load, and then a purge by command', () => {
  let memories: unknown[];
  let writers: ReturnType<typeof startWriters>;

  test('leaves no byte under the home that holds what was erased', async () => {
    memories = await client.memories({}, { space: 'main' });
    writers = startWriters('load');
    await writers.underLoad();
    await stop(server, 'SIGKILL');
    expect(await filesHolding(MARKER)).not.toEqual([]);
    // What a purge leaves if it is killed while it copies.
    await mkdir(join(neo4jDir, 'store-1700000000000', 'data'), { recursive: true });
    await writeFile(join(neo4jDir, 'store-1700000000000', 'data', 'half'), MARKER);

    expect(await operate(['purge'])).toMatchObject({ tenants: 1 });
    expect(await filesHolding(MARKER)).toEqual([]);
    expect(await filesHolding(KEPT)).not.toEqual([]);
    expect(await successors()).toEqual([]);
  });

  test('loses or doubles no acknowledged write, and all else is as it was', async () => {
    // What it leaves if it is killed while it deletes the old files.
    await cp(join(neo4jDir, 'data'), join(neo4jDir, 'store-1700000000000', 'data'), { recursive: true });
    await writeFile(join(neo4jDir, 'store.json'), '{"folder": "store-1700000000000"}');
    await writeFile(join(neo4jDir, 'data', 'old'), MARKER);
    await serveHere(OWN);
    await writers.underLoad();
    await writers.expectEachOnce();
    expect(await filesHolding(MARKER)).toEqual([]);
    expect(await client.memories({}, { space: 'main' })).toEqual(memories);
    expect((await client.recall('Where do I work?')).context).toContain(KEPT);
    const { receipt } = await client.gql(`{ erasure(id: "${erasure.id}") { receipt } }`);
    expect(storeStage(receipt)).toMatchObject({ gone: true });
  });
});

describe('a running server', () => {
  const ADDED = `MATCH (note:Note)-[about:ABOUT]->(entity:Entity:Starred)-[like:SAME_AS {score: 1.0}]->(other:Entity)
    RETURN valueType(note.whole) AS type, toString(note.large) AS large, toString(note.on) AS on, about.why AS why,
      entity.name AS name, entity.rank AS rank, other.name AS other`;
  const setDeadline = (hours: number) =>
    client.mutate('setPolicy', { yaml: `erasure: { purgeWithinHours: ${hours} }` }, 'hash');
  let operator: TestClient;
  let added: unknown[];

  const newTenant = async (name: string) => {
    const { secret } = await operator.mutate('createTenant', { name }, 'secret');
    const api = clientFor(client.url, secret);
    return { ...api, tenant: (await api.gql('{ viewer { tenant } }')).tenant };
  };

  test('says by when an erasure’s bytes will go, and raises an alarm rather than lose anything', async () => {
    operator = clientFor(client.url, (await readFile(join(home, 'operator.key'), 'utf8')).trim());
    const [{ memory }] = await client.say(`My cat is called ${LATER}.`);
    erasure = await client.forget({ memories: [memory.id] });
    const dueBy = new Date(Date.parse(JSON.parse(erasure.receipt).completedAt) + 24 * 3_600_000).toISOString();
    expect(await storeFiles(erasure)).toEqual({ state: 'WAITING', dueBy, clearedAt: null });

    await cypher("CREATE (:Tenant {id: 'stranger', keyring: 'another'})");
    await setDeadline(0);
    await until(async () => (await storeFiles(erasure)).state === 'BLOCKED');
    expect(await (await fetch(new URL('/metrics', client.url))).text()).toContain('memtrail_purge_blocked 1');
    expect(await successors()).toEqual([]);
    expect(await filesHolding(LATER)).not.toEqual([]);
    await cypher("MATCH (tenant:Tenant {id: 'stranger'}) DELETE tenant");
  });

  test('clears them by itself, while every request is answered', async () => {
    const [leaving, busy] = [await newTenant('leaving'), await newTenant('busy')];
    await leaving.say(`My horse is called ${LATER}.`);
    const eraseTenant = async () =>
      (await operator.mutate('eraseTenant', { tenant: leaving.tenant }, 'receipt')).receipt;
    expect(storeStage(await eraseTenant())).toMatchObject({ gone: false });
    await cypher("CREATE USER analyst SET PASSWORD 'for-the-test' CHANGE NOT REQUIRED");
    await cypher('CREATE INDEX note_on FOR (note:Note) ON (note.on)');
    await cypher(`MATCH (entity:Entity {name: '${KEPT}'}), (other:Entity {space: entity.space}) WHERE other <> entity
      WITH entity, other LIMIT 1
      CREATE (:Note {whole: 1.0, large: 9007199254740993, on: date('2026-03-01')})-[:ABOUT {why: 'central'}]->(entity)
      CREATE (entity)-[:SAME_AS {score: 1.0}]->(other)
      SET entity:Starred, entity.rank = 0.5`);
    added = await cypher(ADDED);
    expect(added).toMatchObject([{ type: 'FLOAT NOT NULL', large: '9007199254740993', on: '2026-03-01' }]);

    // The other tenant keeps its day's deadline, so what it erases meanwhile starts no further purge.
    const meanwhile: { id: string; word: string }[] = [];
    await setDeadline(0.0001);
    for (let round = 0; (await storeFiles(erasure)).state !== 'CLEARED'; round++, await sleep(500)) {
      const word = `Qjx${round}zvk`;
      const [{ memory }] = await busy.say(`Crate ${word} is on the quay.`);
      await busy.say(`Barrel ${round} is in the shed.`);
      expect(await busy.recall(word)).toMatchObject({ mode: 'HYBRID', context: expect.stringContaining(word) });
      meanwhile.push({ ...(await busy.forget({ memories: [memory.id] })), word });
    }

    expect(await filesHolding(LATER)).toEqual([]);
    expect(await storeFiles(erasure)).toMatchObject({ clearedAt: expect.any(String) });
    expect(await busy.memories({ verbatim: true })).toHaveLength(meanwhile.length);
    expect(await busy.gql('{ verifyLedger { problems } }')).toEqual({ problems: [] });
    expect(storeStage(await eraseTenant())).toMatchObject({ gone: true });
    expect(await (await fetch(new URL('/metrics', client.url))).text()).toContain('memtrail_purge_blocked 0');

    // What was erased after the copy began has been in the new files, and is not said to be gone.
    const states = await Promise.all(meanwhile.map(async (one) => (await storeFiles(one, busy)).state));
    expect([states[0], states.at(-1)]).toEqual(['CLEARED', 'WAITING']);
    expect(await filesHolding(meanwhile[states.lastIndexOf('CLEARED')]!.word)).toEqual([]);
  });

  test('keeps its Bolt address, and what an analyst added', async () => {
    expect(await readConnection(neo4jDir)).toEqual(saved);
    expect(await cypher(ADDED, { username: 'analyst', password: 'for-the-test' })).toEqual(added);
    expect(await cypher("SHOW INDEXES YIELD name WHERE name = 'note_on'")).toHaveLength(1);
    await cypher(`MATCH (note:Note)-->(entity)-[like:SAME_AS {score: 1.0}]->()
      DETACH DELETE note, like REMOVE entity:Starred, entity.rank`);
  });

  test('loses or doubles no acknowledged write by kill -9 of Neo4j, and purges no more than is owed', async () => {
    const [live] = await successors();
    const writers = startWriters('more load');
    await writers.underLoad();
    const jvm = JSON.parse(await readFile(join(neo4jDir, live!, 'jvm.json'), 'utf8'));
    process.kill((await livePid(jvm.process))!, 'SIGKILL');
    await writers.underLoad();
    await writers.expectEachOnce();
    expect(await successors()).toEqual([live]);

    await serving!.stop();
    serving = undefined;
    expect(await successors()).toEqual([]);
    expect(await filesHolding(KEPT)).toContainEqual(expect.stringContaining(join('neo4j', 'data')));
  });
});

test('a backup and the keys bring the tenant to another home and database, less what was erased since', async () => {
  const elsewhere = { MEMTRAIL_HOME: folder() };
  await cp(join(home, 'keys'), join(elsewhere.MEMTRAIL_HOME, 'keys'), { recursive: true });
  await operate(['restore', join(files, 'backup')], elsewhere);
  await serveHere(elsewhere);
  expect((await client.recall('Where do I work?')).context).toContain(KEPT);
  expect(JSON.stringify(await client.memories())).not.toContain(MARKER);
  expect(await problems()).toEqual([]);
  expect(await storeFiles(erasure)).toEqual({ state: 'LEFT_TO_OPERATOR', dueBy: null, clearedAt: null });
});
