/** The histories of `model.test.ts` by the thousand, run by the rules alone. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { shownText } from '../../core/base/memory-text.ts';
import { openEmbedder } from '../../core/models/index.ts';
import { admits, allowanceFor, mayRead } from '../../core/queries/gate.ts';
import { createExtractor } from '../../core/reading/extract/model/index.ts';
import { createScreener } from '../../core/reading/screen/index.ts';
import { readSettings } from '../../local/settings.ts';
import { ALONE, CONCURRENT } from './commands.ts';
import { memoryClient } from './in-memory-client.ts';
import { MemoryTenant } from './in-memory.ts';
import { historiesOf, play } from './play.ts';

const RUNS = Number(process.env.MEMTRAIL_TEST_RUNS ?? 2) * 1_000;
const SEED = Number(process.env.MEMTRAIL_TEST_SEED ?? 1);

const NEEDS_DATABASE = /Killed|defer|checkpoint|temporary|Passport|recall|setPolicy|regenerate|work|rebuild/;
const histories = historiesOf(Object.keys({ ...CONCURRENT, ...ALONE }).filter((name) => !NEEDS_DATABASE.test(name)));
/** A history costs the square of its length, so most are cut short. */
const mostlyShort = fc.oneof(
  { weight: 1, arbitrary: histories },
  { weight: 39, arbitrary: histories.map(({ names, dice }) => ({ names: names.slice(1, 14), dice })) },
);

let embedder;
let readers;
beforeAll(async () => {
  embedder = await openEmbedder({ env: {}, cacheDir: readSettings(process.env).cacheDir });
  readers = { screener: createScreener(embedder), extractor: createExtractor({ model: null, log: console }) };
}, 300_000);
afterAll(() => embedder?.close());

async function playInMemory(history) {
  const tenant = new MemoryTenant();
  const live = () => tenant.records.all('memory').filter(({ content }) => content);
  await play(history, {
    api: memoryClient(tenant, readers),
    cores: [],
    look: () => ({
      memories: live().map((memory) => {
        const { status, kind, verbatim, pinned, core } = memory.state;
        const text = mayRead(tenant.scope, status) ? shownText(memory) : null;
        return { id: memory.id, space: memory.space, status, kind, verbatim, pinned, core, text };
      }),
      reviews: tenant.records
        .all('review')
        .filter(({ state }) => state.kind === 'ADMISSION' && state.state === 'OPEN')
        .map(({ id, state }) => ({ id, memory: { id: state.memory } })),
    }),
    recall(space) {
      const asking = { spaces: [space], status: null, audience: null, purposeKey: null };
      const allowance = allowanceFor(tenant.scope, asking, tenant.policy, tenant.records.all('consent'), tenant.now);
      return live()
        .filter((memory) => admits(allowance, memory))
        .map(shownText)
        .join();
    },
    stored: () => JSON.stringify([...tenant.records]),
  });
  return tenant.events;
}

test(
  'every history has the effect that the model gives it',
  async () => {
    await fc.assert(
      fc.asyncProperty(mostlyShort, async (history) => void (await playInMemory(history))),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
  },
  RUNS * 200,
);

test('the same history gives the same events', async () => {
  for (const history of fc.sample(histories, { seed: SEED, numRuns: 10 })) {
    // Commands that run together take their turns as their texts are read, which is at once from the second time on.
    await playInMemory(history);
    expect(JSON.stringify(await playInMemory(history))).toBe(JSON.stringify(await playInMemory(history)));
  }
});
