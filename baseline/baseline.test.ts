import { createReadStream, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { buildSchema, findBreakingChanges, findDangerousChanges } from 'graphql';
import { createSchema } from '../api/schema.ts';
import { trustedScope } from '../core/base/scope.ts';
import { createKey } from '../core/commands/access/keys.ts';
import { PROJECTION_VERSION } from '../core/ledger/graph.ts';
import { drawnUpTo } from '../core/ledger/project.ts';
import { inspectBackup, restoreBackup } from '../core/operations/backup/index.ts';
import { removeTenant } from '../core/operations/proof/erase-tenant.ts';
import { rebuild } from '../core/operations/proof/rebuild.ts';
import { clientFor } from '../testing/client.ts';
import { dumpOf } from '../testing/ledger.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { startTestService } from '../testing/service.ts';
import { loadTenant } from './database.ts';
import { listExports } from './exports.ts';
import { drawingDigest, LAST_RELEASE, linesIn, listTerms, recorded, RELEASES, stored, tenantOf } from './files.ts';
import { readGraph } from './graph.ts';
import { writeKeys } from './keys.ts';
import { listCommands, listRoutes, listSettings, listTools } from './names.ts';

const read = (name) => readFileSync(recorded(name), 'utf8');
const linesOf = (name) => linesIn(recorded(name));
const folder = scratchFolders();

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

// Where a drawing is meant to differ, run `npm run baseline:drawing`.
test('words give the search terms that are recorded for them', () => {
  expect(goneFrom('terms.txt', listTerms())).toEqual([]);
});

test('the recorded terms and graph are the release’s, unless the projection’s version was raised', () => {
  const { projection, drawing } = tenantOf(LAST_RELEASE);
  expect(PROJECTION_VERSION > projection || drawingDigest() === drawing).toBe(true);
});

const WAYS = RELEASES.flatMap((release) => ['backup', 'database'].map((way) => [release, way]));

describe.each(WAYS)('a tenant that %s stored, from its %s', (release, way) => {
  const { tenant, size, checkpoint, keys } = tenantOf(release);
  const keysDir = folder();
  const verify = () =>
    api.gql('query ($checkpoint: String) { verifyLedger(checkpoint: $checkpoint) { problems graphCompared } }', {
      checkpoint,
    });
  const SOUND = { problems: [], graphCompared: true };
  const parsed = (graph) => graph.map((line) => JSON.parse(line));
  let service, api, drawn;

  async function restore() {
    const lines = () => createInterface({ input: createReadStream(stored(release, 'tenant.backup')) });
    await inspectBackup(service.core, lines);
    expect(await restoreBackup(service.core, lines, [tenant])).toEqual([{ tenant, size, reapplied: 0 }]);
  }

  /** A server starts on the old database, and is left to itself. */
  async function upgrade() {
    await loadTenant(service.core.db, linesIn(stored(release, 'database.jsonl')));
    await service.close();
    service = await startTestService({ keysDir });
    while ((await drawnUpTo(service.core.db, tenant)) < size) await sleep(50);
  }

  beforeAll(async () => {
    writeKeys(keysDir, keys);
    service = await startTestService({ keysDir });
    await removeTenant(service.core, tenant);
    await (way === 'backup' ? restore() : upgrade());
    const { core } = service;
    drawn = await readGraph(core.db, tenant, size);
    const permissions = ['READ', 'WRITE', 'FORGET', 'REVIEW', 'AUDIT', 'ADMIN'];
    api = clientFor(
      service.url,
      (await createKey(core, trustedScope(tenant, 'operator'), { name: 'test', permissions })).secret,
    );
  });
  afterAll(() => removeTenant(service.core, tenant).finally(service.close));

  test('verifies against its checkpoint', async () => {
    expect(await verify()).toEqual(SOUND);
  });

  test('is drawn as recorded, also by a rebuild', async () => {
    if (release === LAST_RELEASE) expect(parsed(drawn)).toEqual(parsed(linesOf('graph.jsonl')));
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
    expect(await verify()).toEqual(SOUND);
  });

  test('erases what the release stored, wherever it is', async () => {
    const everything = async () => (await dumpOf(service.core, tenant)).join();
    expect(await everything()).toMatch(/asthma/);
    await api.forget({ memories: (await api.facts({ contains: 'asthma' })).map(({ id }) => id) });
    expect(await everything()).not.toMatch(/asthma/);
    expect(await verify()).toEqual(SOUND);
  });

  test('is offered the release’s MCP tools', async () => {
    expect(goneFrom('tools.txt', await listTools(service.url, api.key))).toEqual([]);
  });
});
