import { Refusal } from '../../base/errors.ts';
import { newId } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Space } from '../../base/records.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { execute, recordEvents } from '../../commands/execute.ts';
import { findRecords, readHead } from '../../ledger/read.ts';
import { listSpaces, spaceFor } from '../../queries/spaces.ts';
import { applyBatch } from './apply.ts';
import { type Difference, differencesOf } from './compare.ts';
import { type Batch, planBatch } from './plan.ts';
import { findStopped, runEvents } from './runs.ts';

export interface Regenerated {
  /** Null where nothing was applied. */
  run: string | null;
  extractor: string;
  /** Whether it took up a run that had stopped. The counts are then of the rest. */
  resumed: boolean;
  /** How many sources were read. */
  sources: number;
  /** Sources left as they were, since the model gave no usable answer or they changed meanwhile. */
  skipped: number;
  /** New facts that policy holds for a review. */
  held: number;
  differences: (Difference & { space: string })[];
}

export interface Regeneration {
  /** Defaults to every space of the tenant. */
  space?: string | null;
  /** Is shown all that would change before any of it does. Without it, each batch is applied as soon as it is read. */
  approve?: (preview: Regenerated) => Promise<boolean> | boolean;
  onProgress?: (sources: number) => void;
}

/** Draws facts anew with the core's own extractor. */
export async function regenerate(core: Core, scope: Scope, request: Regeneration = {}): Promise<Regenerated> {
  need(scope, 'ADMIN');
  needWholeTenant(scope);
  const extractor = core.model?.id ?? 'rules';
  const only = request.space == null ? null : spaceFor(core, scope, request.space).id;
  const stopped = await findStopped(core.db, scope, extractor, only);
  const { run, upTo } = stopped ?? { run: newId(), upTo: (await readHead(core.db, scope)).serial };
  const done = new Map((await runEvents(core.db, scope, 'advanced', run)).map((batch) => [batch.space, batch.done]));
  const result: Regenerated = {
    run: null,
    extractor,
    resumed: Boolean(stopped),
    sources: 0,
    skipped: 0,
    held: 0,
    differences: [],
  };

  async function* planned(): AsyncGenerator<Batch & { name: string }> {
    for await (const { id: space, content } of spacesOf(core, scope, only)) {
      for (let after = done.get(space) ?? 0; ;) {
        const batch = await planBatch(core, scope, { space, after, upTo });
        if (!batch) break;
        result.sources += batch.read;
        result.skipped += batch.unanswered;
        request.onProgress?.(result.sources);
        yield { ...batch, name: content?.name ?? '' };
        after = batch.done;
      }
    }
  }

  let batches: AsyncIterable<Batch & { name: string }> | (Batch & { name: string })[] = planned();
  if (request.approve) {
    const all: (Batch & { name: string })[] = [];
    for await (const batch of batches) all.push(batch);
    const differences = all.flatMap(({ name, sources }) =>
      sources.flatMap((source) => differencesOf(source.id, source).map((line) => ({ ...line, space: name }))),
    );
    const preview = { ...result, differences };
    if (!(await request.approve(preview)) || (differences.length === 0 && !stopped)) return preview;
    batches = all;
  }

  if (!stopped) {
    await recordEvents(core, scope, { type: 'regeneration.started', space: only, data: { run, extractor, upTo } });
  }
  for await (const batch of batches) {
    const { comparisons, overtaken, held } = await execute(core, scope, applyBatch(run, batch));
    for (const [source, comparison] of comparisons) {
      for (const line of differencesOf(source, comparison)) result.differences.push({ ...line, space: batch.name });
    }
    result.skipped += overtaken;
    result.held += held;
  }
  await recordEvents(core, scope, { type: 'regeneration.completed', space: only, data: { run } });
  return { ...result, run };
}

async function* spacesOf(core: Core, scope: Scope, only: string | null): AsyncGenerator<Space> {
  if (only !== null) {
    const [space] = await findRecords(core.db, scope, 'space', [only]);
    if (!space?.content) throw new Refusal('NOT_FOUND', 'There is no such space.');
    return yield space;
  }
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo } = await listSpaces(core, scope, { first: LIMITS.page, after });
    yield* nodes;
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
  }
}
