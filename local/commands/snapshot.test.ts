/** The operator's commands for analysts. One Neo4j of its own serves as the folder's, and then as the named one. */
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { cookbook } from '../../core/queries/graph/cookbook.ts';
import { type Database, openDatabase } from '../../cypher/index.ts';
import type { TestClient } from '../../testing/client.ts';
import { useService } from '../../testing/service.ts';
import type { OwnNeo4j } from '../neo4j/index.ts';
import { startSnapshotServer } from '../snapshot.ts';
import { run as cypher } from './actions/cypher.ts';
import { run as snapshot } from './actions/snapshot.ts';
import type { Frame } from './frame.ts';

const home = mkdtempSync(join(tmpdir(), 'memtrail-snapshot-'));
const service = useService({ keysDir: join(home, 'keys') });
const env = { ...process.env, MEMTRAIL_HOME: home, MEMTRAIL_NEO4J_HEAP: '512m', MEMTRAIL_NEO4J_PAGE_CACHE: '64m' };

let owner: TestClient & { tenant: string };
let stranger: TestClient & { tenant: string };
let neo4j: OwnNeo4j;
let copy: Database;

/** What the command prints for a person. */
async function output<Flags>(action: (frame: Frame<Flags>) => Promise<void>, args: string[], flags: Flags, more = {}) {
  const lines: string[] = [];
  await action({
    args,
    flags,
    env: { ...env, ...more },
    progress: () => undefined,
    print: (data, render) => void lines.push(render(data)),
    confirm: async () => undefined,
  });
  return lines.join('\n');
}

function take(place: string, tenant = owner.tenant, { password, username, database } = neo4j.connection) {
  const flags = { tenant, serve: false, copy: true, username, database };
  return output(snapshot, [place], flags, { MEMTRAIL_SNAPSHOT_PASSWORD: password });
}

const ask = (text: string, params = {}) =>
  copy.runAlone<object, Record<string, unknown>>({ name: 'test', text }, params);
const everything = async () =>
  JSON.stringify(await ask('MATCH (n) RETURN labels(n), properties(n), [(n)-[link]->() | properties(link)]'));

beforeAll(async () => {
  [owner, stranger] = [await service.tenant(), await service.tenant()];
  await stranger.say('I live in Zanzibar.');
  await owner.say('I work at Acme. I was diagnosed with diabetes in Zanzibar.');
  await owner.say('I live in Oslo. I collect maps of Timbuktu.');
  await owner.say('I moved to Bergen.');
  await owner.recall('Where do I work?');
  const id = Object.fromEntries((await owner.entities()).map((one) => [one.name, one.id]));
  await owner.mutate('mergeEntities', { id: id.Oslo, into: id.Bergen }, 'id');
  await owner.forget({ memories: (await owner.facts({ contains: 'Timbuktu' })).map(({ id }) => id) });
  await owner.say('I sail to Zanzibar.', { space: 'closed' });
  const [{ memory }] = await owner.say('I paint Zanzibar.', { conversation: 'Zanzibar' });
  for (const [held, target] of [
    [{ space: 'closed' }, { space: 'closed' }],
    [{ memory: memory.id }, { sources: [memory.evidence.nodes[0].source.id] }],
  ]) {
    await owner.mutate('placeHold', { target: held, reason: 'Zanzibar' }, 'id');
    await expect(owner.forget(target!)).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
  }
  neo4j = await startSnapshotServer({ env, progress: () => undefined }, join(home, 'copy'));
  copy = openDatabase(neo4j.connection);
}, 400_000);

afterAll(async () => {
  await copy?.close();
  await neo4j?.stop();
  rmSync(home, { recursive: true, force: true });
}, 120_000);

test('a snapshot has what may be read, nothing else, and is an event', async () => {
  expect(await take(neo4j.connection.uri)).toMatch(/^Copied \d+ memories and \d+ entities in 1 space to bolt:/);
  const readable = await owner.memories({ status: ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'] }, { space: 'main' });
  const copied = await ask('MATCH (m:Memory) RETURN m.id AS id, m.text AS text ORDER BY m.serial');
  expect(copied).toEqual(readable.map(({ id, text }) => ({ id, text })));
  const all = await everything();
  for (const mark of ['[held]', '[erased]', '[outdated: ', 'recall.served']) expect(all).toContain(mark);
  expect(all).not.toMatch(/Zanzibar|diabetes|health|Timbuktu|closed/i);
  expect(all).not.toMatch(/"(Key|Payload|Policy|Hold|Erasure|payload|embedding|terms)"/);
  expect(await ask('MATCH (a)-[:SAME_AS]->(b) RETURN a.name, b.name')).toEqual([
    { 'a.name': 'Oslo', 'b.name': 'Bergen' },
  ]);
  const { position, type, actor } = (await owner.events()).at(-1);
  expect([type, actor]).toEqual(['snapshot.made', 'operator']);
  expect(await ask('MATCH (s:Snapshot) RETURN s.position AS position, s.complete AS complete')).toEqual([
    { position, complete: true },
  ]);
}, 300_000);

test('the cookbook gives the same answers on it', async () => {
  for (const name of ['changes', 'relations']) {
    const { query } = cookbook().find((example) => example.name === name)!;
    const rows = await ask(query, { tenant: owner.tenant });
    expect(rows).not.toEqual([]);
    expect(await service.cypher(query, { tenant: owner.tenant })).toEqual(expect.arrayContaining(rows));
  }
}, 120_000);

test('taking it again drops what was erased since', async () => {
  await owner.forget({ memories: (await owner.facts({ contains: 'Acme' })).map(({ id }) => id) });
  expect(await everything()).toContain('Acme');
  await take(neo4j.connection.uri);
  expect(await everything()).toMatch(/^(?!.*Acme).*Bergen/);
}, 120_000);

test('it is refused a place that holds something else, and leaves no event then', async () => {
  const before = await stranger.position();
  await expect(take(neo4j.connection.uri, stranger.tenant)).rejects.toThrow(/another tenant’s snapshot/);
  await ask('CREATE (:Store)');
  await expect(take(neo4j.connection.uri)).rejects.toThrow(/a Memtrail’s own data/);
  await expect(take(join(home, 'copy'), stranger.tenant)).rejects.toThrow(/is being served/);
  mkdirSync(join(home, 'work', 'plugins'), { recursive: true });
  writeFileSync(join(home, 'work', 'plugins', 'mine.jar'), '');
  await expect(take(join(home, 'work'), stranger.tenant)).rejects.toThrow(/neither empty nor a snapshot/);
  expect(existsSync(join(home, 'work', 'plugins', 'mine.jar'))).toBe(true);
  await expect(take(neo4j.connection.uri.replace('bolt', 'http'))).rejects.toThrow(/must look like bolt/);
  expect(await stranger.position()).toBe(before);
}, 120_000);

test('`cypher` prints a table, and gives the query its tenant', async () => {
  const flags = { tenant: owner.tenant, maxRows: 10, timeout: 60 };
  expect(await output(cypher, [], { ...flags, example: 'changes' })).toMatch(
    /^SPACE +BEFORE.*\nmain .*Oslo[^]*1 row in/,
  );
  await expect(output(cypher, ['RETURN 1'], flags)).rejects.toThrow(/would see every tenant/);
}, 120_000);
