/** The test that defines undo, run by the rules alone. `core/commands/undo/undo.test.ts` runs a few on Neo4j. */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { shownText } from '../../core/base/memory-text.ts';
import { trustedScope } from '../../core/base/scope.ts';
import { readAgain } from '../../core/commands/undo/read-again.ts';
import { openEmbedder } from '../../core/models/index.ts';
import { DEFAULT_POLICY } from '../../core/policy/file/presets.ts';
import { createExtractor } from '../../core/reading/extract/model/index.ts';
import { createScreener } from '../../core/reading/screen/index.ts';
import { markSources } from '../../core/rules/undo/marks.ts';
import { statementsIn } from '../../core/rules/undo/statements.ts';
import { batchesOf, completeUndo, newUndo, requestUndo } from '../../core/rules/undo/steps.ts';
import { undoBatch, undosAround } from '../../core/rules/undo/undo.ts';
import { readSettings } from '../../local/settings.ts';
import { memoryClient } from './in-memory-client.ts';
import { MemoryTenant } from './in-memory.ts';
import { AUTHORS, histories, playWrites } from './undo-histories.ts';

const RUNS = Number(process.env.MEMTRAIL_TEST_RUNS ?? 2) * 40;
const SEED = Number(process.env.MEMTRAIL_TEST_SEED ?? 1);

let embedder;
let readers;
beforeAll(async () => {
  embedder = await openEmbedder({ env: {}, cacheDir: readSettings(process.env).cacheDir });
  readers = { screener: createScreener(embedder), extractor: createExtractor({ model: null, log: console }) };
}, 300_000);
afterAll(() => embedder?.close());

const readings = new Map();
function read(source, passage) {
  const key = JSON.stringify([source.state.type, source.state.role, source.state.at, source.content.text, passage]);
  return readings.get(key) ?? readings.set(key, readAgain(source, passage)).get(key);
}

/** Keeps who made each event and when, as the ledger does. Its clock is the same whichever writes are left out. */
class Tenant extends MemoryTenant {
  stamps = [];
  policy = { ...DEFAULT_POLICY, screening: { ...DEFAULT_POLICY.screening, similarity: 1 } };

  get now() {
    return '2026-01-01T00:00:00.000Z';
  }

  run(rule) {
    const result = super.run(rule);
    while (this.stamps.length < this.events.length) this.stamps.push({ actor: this.scope.actor, at: this.now });
    return result;
  }

  as(author) {
    this.scope = trustedScope('tenant', `worker:${author}`);
    return memoryClient(this, readers);
  }

  memories() {
    const sources = this.records.all('source');
    return this.records.all('memory').map((memory) => ({
      ...memory.state,
      ...memory.content,
      id: memory.id,
      text: shownText(memory),
      saidAt: sources.flatMap(({ state }) =>
        state.evidence.some((item) => item.memory === memory.id) ? state.at : [],
      ),
    }));
  }

  admissionOf(memory) {
    return this.records.all('review').find(({ state }) => state.memory === memory && state.state === 'OPEN').id;
  }

  /** Undoes an author's writes and acts, or else an undo, `size` sources at a time. */
  undo({ author, undo: reversed }, size) {
    this.as('reviewer');
    const writer = reversed?.state.writer ?? `worker:${author}`;
    const sources = this.records.all('source').flatMap(({ id, state }) => (state.writer === writer ? id : []));
    const order = {
      ...{
        lifts: reversed?.id ?? null,
        reverses: reversed?.id ?? null,
        writer,
        extractor: null,
        extractorVersion: null,
      },
      ...{
        after: 0,
        upTo: this.events.length,
        spaces: ['main'],
        sources: reversed ? sources : sources.reverse(),
        memories: ['any'],
      },
    };
    const undo = this.run((context) => requestUndo(context, newUndo(context, order, 'a test'), order.reverses))
      .changes[0].record;
    const inForce = this.records.all('undo').filter(({ state }) => !state.lifts && !state.undoneBy);
    for (const work of size < sources.length ? batchesOf(undo, size) : [undo.state]) {
      const history = this.#history();
      const marked = markSources(this.records, undo, work.sources);
      const statements = statementsIn(this.records, history, read);
      const batch = {
        space: 'main',
        marked,
        history,
        statements,
        undos: undosAround(undo, inForce, work.memories.length > 0),
      };
      this.run((context) => undoBatch(context, undo, batch));
    }
    return this.run((context) => completeUndo(context, undo.id));
  }

  #history() {
    const [steps, arrivals] = [new Map(), new Map()];
    for (const [index, { type, changes = [] }] of this.events.entries()) {
      const stamp = { position: index + 1, ...this.stamps[index] };
      for (const record of new Map(changes.map(({ record }) => [record.id, record])).values()) {
        if (record.kind === 'memory')
          steps.set(record.id, [...(steps.get(record.id) ?? []), { ...stamp, type, memory: record }]);
        if (record.kind === 'source' && !arrivals.has(record.id))
          arrivals.set(record.id, { ...stamp, policy: this.policy });
      }
    }
    return { steps, arrivals };
  }

  /** All that a recall, a profile or a reviewer could tell apart, without ids. */
  reading() {
    const memories = this.memories().filter(({ status }) => status !== 'UNDONE');
    const textOf = (id) => memories.find((memory) => memory.id === id)?.text ?? id;
    const reviews = this.records.all('review').filter(({ state }) => state.state === 'OPEN');
    return [
      ...memories.map((m) =>
        JSON.stringify([
          m.status,
          m.text,
          m.statements,
          m.saidAt,
          m.at,
          m.role,
          m.confidence,
          m.core,
          m.pinned,
          m.validFrom,
          m.validTo,
          textOf(m.supersededBy),
        ]),
      ),
      ...reviews.map(({ state }) => `${state.kind} of ${textOf(state.memory)} against ${textOf(state.against)}`),
    ].sort();
  }
}

async function played(writes, leftOut) {
  const tenant = new Tenant();
  const acts = await playWrites(tenant, writes, leftOut);
  return acts && { tenant, acts };
}

test(
  'undoing an author leaves what the history without that author leaves, and undoing that brings all back',
  async () => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(histories, fc.constantFrom(2, 100), async ({ writes, undone }, size) => {
        const { tenant, acts } = await played(writes);
        const whole = tenant.reading();
        const without = await played(acts, undone);
        const undo = tenant.undo({ author: undone }, size);
        if (without) expect(tenant.reading()).toEqual(without.tenant.reading());
        if (without) compared++;
        tenant.undo({ undo }, size);
        expect(tenant.reading()).toEqual(whole);
      }),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
    expect(compared).toBeGreaterThan(RUNS * 0.6);
  },
  RUNS * 3_000,
);

test(
  'undos that overlap can be lifted in any order',
  async () => {
    await fc.assert(
      fc.asyncProperty(histories, async ({ writes, undone }) => {
        const { tenant, acts } = await played(writes);
        const first = tenant.undo({ author: AUTHORS.find((other) => other !== undone) }, 100);
        tenant.undo({ author: undone }, 100);
        tenant.undo({ undo: first }, 100);
        const without = await played(acts, undone);
        if (without) expect(tenant.reading()).toEqual(without.tenant.reading());
      }),
      { seed: SEED, numRuns: RUNS / 2, endOnFailure: true },
    );
  },
  RUNS * 3_000,
);
