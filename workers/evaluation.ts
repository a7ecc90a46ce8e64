/** A canary for the indexes and the embedder: a memory that its own words do not find cannot be found by a question. */
import { visibleText } from '../core/base/memory-text.ts';
import { termsOf } from '../core/base/terms.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import type { Job } from './run.ts';

const SAMPLE = 5;
const PLACES = 20;
const LONGEST_QUESTION = 500;

export const evaluation: Job = async (run) => {
  const { core, scope, now } = run;
  let sample: string[] = [];
  for await (const stretch of run.follow('saved')) {
    const newer = await run.step('find', () => candidates.newest(core.db, { ...stretch, limit: SAMPLE }));
    sample = [...newer, ...sample].slice(0, SAMPLE);
  }

  const missed: string[] = [];
  let probed = 0;
  for (const memory of await findRecords(core.db, scope, 'memory', sample)) {
    const query = (visibleText(memory) ?? '').slice(0, LONGEST_QUESTION).toWellFormed();
    if (memory.state.status !== 'ACTIVE' || termsOf(query).length === 0) continue;
    const spaces = await candidates.searchedSpace(core.db, { space: memory.space });
    const { hits, failed } = await run.step('search', () =>
      core.search.find({
        tenant: scope.tenant,
        spaces,
        statuses: ['ACTIVE'],
        among: null,
        query,
        at: now,
        effort: 'FAST',
        limit: PLACES,
      }),
    );
    for (const stage of failed) run.find(`The ${stage} stage of search failed.`);
    // A search shows a fact's passage in its place, and one of several copies of a text.
    const shown = await findRecords(
      core.db,
      scope,
      'memory',
      hits.map(({ id }) => id),
    );
    const found = shown.some(
      (hit) =>
        memory.state.derivedFrom.includes(hit.id) || visibleText(hit)?.toLowerCase().includes(query.toLowerCase()),
    );
    if (!found) missed.push(memory.id);
    probed++;
  }
  run.count('probed', probed);
  run.count('found', probed - missed.length);
  if (missed.length > Math.max(1, probed / 2))
    run.find(`Their own words do not find the memories ${missed.join(', ')}.`);
};
