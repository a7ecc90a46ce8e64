/** One home with a Neo4j of its own, through crashes, the operator's commands, a purge and a restore, in that order. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import { clientFor, type TestClient } from '../testing/client.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { addLedgerCommands } from './commands/ledger.ts';
import { addStoreCommands } from './commands/store.ts';
import { homeAt, readClient } from './home.ts';
import { livePid } from './processes.ts';
import { serve } from './serve.ts';
import { readSettings } from './settings.ts';

jest.setTimeout(600_000);

const BIN = fileURLToPath(new URL('./bin.ts', import.meta.url));
const [MARKER, KEPT] = ['Zqxvwkjhb', 'Bhjkwvxqz'];
const children = new Set<ChildProcess>();
afterAll(() => Promise.all([...children].map((child) => stop(child, 'SIGTERM'))));
const folder = scratchFolders();
const [home, files] = [folder(), folder()];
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

async function whileServing(given: NodeJS.ProcessEnv, work: () => Promise<void>) {
  const env = { ...process.env, MEMTRAIL_WORKERS: 'off', MEMTRAIL_PORT: '0', ...given };
  const serving = await serve(readSettings(env), { env, progress() {}, signal: new AbortController().signal });
  client = clientFor(serving.client.url, serving.client.key);
  await work().finally(serving.stop);
}

async function filesHolding(word: string): Promise<string[]> {
  const needles = [word, word.toLowerCase()].flatMap((form) => [Buffer.from(form), Buffer.from(form, 'utf16le')]);
  const found: string[] = [];
  for (const entry of await readdir(home, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    const bytes = entry.isFile() ? await readFile(path) : null;
    if (needles.some((needle) => bytes?.includes(needle))) found.push(relative(home, path));
  }
  return found;
}

const problems = async () => (await client.gql('{ verifyLedger { problems } }')).problems;
let erasure: { id: string; receipt: string };

beforeAll(serveApart);

test('no acknowledged write is lost or doubled by kill -9 of the API or of Neo4j', async () => {
  const acknowledged: string[] = [];
  let writing = true;
  const writers = [0, 1, 2, 3].map(async (writer) => {
    for (let round = 0; writing; round++) {
      const externalId = `${writer}-${round}`;
      const send = () => client.say(`Parcel ${externalId} went to the depot.`, { space: 'load', externalId });
      while (!(await send().catch(() => null))) await sleep(500);
      acknowledged.push(externalId);
    }
  });
  async function underLoad() {
    for (const enough = acknowledged.length + 12; acknowledged.length < enough;) await sleep(10);
  }

  await underLoad();
  await stop(server, 'SIGKILL');
  await serveApart();
  await underLoad();
  const jvm = JSON.parse(await readFile(join(home, 'neo4j', 'jvm.json'), 'utf8'));
  process.kill((await livePid(jvm.process))!, 'SIGKILL');
  await underLoad();
  writing = false;
  await Promise.all(writers);

  const stored = await client.memories({ verbatim: true }, { space: 'load' });
  expect(stored.map(({ evidence }) => evidence.nodes[0].source.externalId).sort()).toEqual(acknowledged.sort());
  expect(await problems()).toEqual([]);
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

test('after a purge no byte under the home holds what was erased, and all else is as it was', async () => {
  const memories = await client.memories();
  await stop(server, 'SIGTERM');
  expect(await filesHolding(MARKER)).not.toEqual([]);
  // What a purge leaves if it is killed while it copies.
  await mkdir(join(home, 'neo4j', 'staging', 'data'), { recursive: true });
  await writeFile(join(home, 'neo4j', 'staging', 'data', 'half'), MARKER);

  expect(await operate(['purge'])).toMatchObject({ tenants: 1 });
  expect(await filesHolding(MARKER)).toEqual([]);
  expect(await filesHolding(KEPT)).not.toEqual([]);

  // What it leaves if it is killed while it deletes the old files.
  await cp(join(home, 'neo4j', 'data'), join(home, 'neo4j', 'data.new'), { recursive: true });
  await writeFile(join(home, 'neo4j', 'data', 'old'), MARKER);
  await whileServing(OWN, async () => {
    expect(await filesHolding(MARKER)).toEqual([]);
    expect(await client.memories()).toEqual(memories);
    expect((await client.recall('Where do I work?')).context).toContain(KEPT);
    expect(await problems()).toEqual([]);
    const { receipt } = await client.gql(`{ erasure(id: "${erasure.id}") { receipt } }`);
    expect(JSON.parse(receipt).stages).toContainEqual(expect.objectContaining({ stage: 'storeFiles', gone: true }));
  });
});

test('a backup and the keys bring the tenant to another home and database, less what was erased since', async () => {
  const elsewhere = { MEMTRAIL_HOME: folder() };
  await cp(join(home, 'keys'), join(elsewhere.MEMTRAIL_HOME, 'keys'), { recursive: true });
  await operate(['restore', join(files, 'backup')], elsewhere);
  await whileServing(elsewhere, async () => {
    expect((await client.recall('Where do I work?')).context).toContain(KEPT);
    expect(JSON.stringify(await client.memories())).not.toContain(MARKER);
    expect(await problems()).toEqual([]);
  });
});
