import { createReadStream, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { createSchema } from '../api/schema.ts';
import { trustedScope } from '../core/base/scope.ts';
import { termsOf } from '../core/base/terms.ts';
import { createKey } from '../core/commands/access/keys.ts';
import { inspectBackup, restoreBackup } from '../core/operations/backup/index.ts';
import { removeTenant } from '../core/operations/proof/erase-tenant.ts';
import { rebuild } from '../core/operations/proof/rebuild.ts';
import { clientFor } from '../testing/client.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { useService } from '../testing/service.ts';
import {
  listCommands,
  listExports,
  listRoutes,
  listSettings,
  listTools,
  readGraph,
  recorded,
  writeKeys,
} from './index.ts';

const read = (name) => readFileSync(recorded(name), 'utf8');
const linesOf = (name) => read(name).trim().split(/\r?\n/);

function goneFrom(name, today) {
  const kept = new Set(today);
  return linesOf(name).filter((line) => !kept.has(line));
}

test('the schema breaks no client of the release, and changes no default', async () => {
  const schemas = [buildSchema(read('schema.graphql')), await createSchema()];
  expect(findBreakingChanges(...schemas)).toEqual([]);
  expect(findDangerousChanges(...schemas).filter(({ type }) => type === 'ARG_DEFAULT_VALUE_CHANGE')).toEqual([]);
});

test.each([
  ['exports', listExports],
  ['commands', listCommands],
  ['settings', listSettings],
  ['routes', listRoutes],
])('none of the release’s %s is gone or changed', async (name, list) => {
  expect(goneFrom(`${name}.txt`, await list())).toEqual([]);
});

test('words give the search terms that the release stored for them', () => {
  const words = linesOf('terms.txt').map((line) => line.split(' ')[0]);
  expect(
    goneFrom(
      'terms.txt',
      words.map((word) => [word, ...termsOf(word)].join(' ')),
    ),
  ).toEqual([]);
});

describe('a tenant that the release stored', () => {
  const { tenant, size, checkpoint, keys } = JSON.parse(read('tenant.json'));
  const keysDir = scratchFolders()();
  writeKeys(keysDir, keys);
  afterAll(() => removeTenant(service.core, tenant));
  const service = useService({ keysDir });
  const lines = () => createInterface({ input: createReadStream(recorded('tenant.backup')) });
  const verify = () =>
    api.gql('query ($checkpoint: String) { verifyLedger(checkpoint: $checkpoint) { problems } }', { checkpoint });
  const parsed = (graph) => graph.map((line) => JSON.parse(line));
  let api, restored, drawn;

  beforeAll(async () => {
    const { core } = service;
    await inspectBackup(core, lines);
    restored = await restoreBackup(core, lines, [tenant]);
    drawn = await readGraph(core.db, tenant, size);
    const permissions = ['READ', 'WRITE', 'FORGET', 'REVIEW', 'AUDIT', 'ADMIN'];
    api = clientFor(
      service.url,
      (await createKey(core, trustedScope(tenant, 'operator'), { name: 'test', permissions })).secret,
    );
  });

  test('restores, and verifies against its checkpoint', async () => {
    expect(restored).toEqual([{ tenant, size, reapplied: 0 }]);
    expect(await verify()).toEqual({ problems: [] });
  });

  // Verification compares a database with what today's code draws, so any difference here (in search terms too) would
  // fail it for every existing tenant. A restore alone would not show that, since it draws the graph anew.
  test('is drawn as the release drew it, also by a rebuild', async () => {
    expect(parsed(drawn)).toEqual(parsed(linesOf('graph.jsonl')));
    await rebuild(service.core, tenant);
    expect(await readGraph(service.core.db, tenant, size)).toEqual(drawn);
  });

  test('recalls what held, and not what was superseded first, held or erased', async () => {
    const { mode, items } = await api.recall('Where does Maya live?');
    expect([mode, items[0].memory.text]).toEqual(['HYBRID', expect.stringContaining('Lisbon')]);
    expect(await api.facts({ status: ['SUPERSEDED'] })).toMatchObject([{ text: expect.stringContaining('Porto') }]);
    const texts = JSON.stringify(await api.memories());
    expect(texts).toMatch(/asthma/);
    expect(texts).not.toMatch(/oboe|church|mortgage/);
  });

  test('goes on: its ids, reviews and holds still bind, and new events extend its ledger', async () => {
    await api.say('What a week it has been. I play the oboe.', {
      speaker: 'Maya',
      conversation: 'spring',
      externalId: 'm2',
    });
    expect(await api.memories({ contains: 'oboe' })).toEqual([]);
    await expect(api.forget({ space: 'work' })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    const [review] = await api.reviews();
    expect((await api.decide(review.id, true)).memory.text).toContain('mortgage');
    await api.say('I moved to Faro.', { speaker: 'Maya' });
    expect(await api.facts({ status: ['SUPERSEDED'], contains: 'Lisbon' })).toHaveLength(1);
    expect(await verify()).toEqual({ problems: [] });
  });

  test('is offered the release’s MCP tools', async () => {
    expect(goneFrom('tools.txt', await listTools(service.url, api.key))).toEqual([]);
  });
});
