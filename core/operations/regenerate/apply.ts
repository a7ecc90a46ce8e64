/** The half of a run that is under the lock: one batch, and no more of it than was shown and still applies. */
import type { Runner } from '../../../cypher/index.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import type { Steps } from '../../base/pace.ts';
import type { Evidence, Memory } from '../../base/records.ts';
import { overlaps, type Span } from '../../base/spans.ts';
import type { Command } from '../../commands/execute.ts';
import { loadRivals } from '../../queries/load/capture.ts';
import { loadNaming } from '../../queries/load/entities.ts';
import { load, loadNamed } from '../../queries/load/records.ts';
import { loadSourcesOf } from '../../queries/load/surroundings.ts';
import type { Proposal } from '../../reading/proposals.ts';
import { decideFacts } from '../../rules/capture/decide-source.ts';
import { spaceStateOf } from '../../rules/capture/standing.ts';
import type { LoadContext, RuleContext } from '../../rules/context.ts';
import { dropOrphans } from '../../rules/erasure/orphans.ts';
import type { Journal } from '../../rules/journal.ts';
import { DROPPED } from '../../rules/lifecycle/states.ts';
import { compare, type Comparison, viewOf } from './compare.ts';
import { type Batch, guardedIn } from './plan.ts';

export interface Applied {
  /** What was applied, for each source. */
  comparisons: Map<string, Comparison>;
  /** Sources whose words were erased, held or edited since they were read. */
  overtaken: number;
  /** New facts that wait for a review. */
  held: number;
}

export function applyBatch(run: string, batch: Batch): Command<Applied, Loaded> {
  return {
    load: (tx, context) => loadWork(tx, context, batch),
    decide: (context, loaded) => applyWork(context, run, batch, loaded),
  };
}

interface Loaded {
  work: {
    id: string;
    speaker: string | null;
    passages: Evidence[];
    proposals: Proposal[];
    dropped: Comparison['dropped'];
  }[];
  guarded: ReadonlySet<string>;
}

async function loadWork(tx: Runner, context: LoadContext, batch: Batch): Promise<Loaded> {
  const { journal } = context;
  const { space } = batch;
  const closed = (await loadNamed(tx, context, 'space', space)).state.erasure !== null;
  await load(
    tx,
    context,
    'source',
    batch.sources.map(({ id }) => id),
  );
  await load(
    tx,
    context,
    'memory',
    journal.all('source').flatMap(({ state }) => state.evidence.map(({ memory }) => memory)),
  );
  const guarded = await guardedIn(tx, journal);

  const work = batch.sources.flatMap((planned) => {
    const source = journal.get('source', planned.id);
    const view = viewOf(journal, source);
    if (closed || view?.text !== planned.read) return [];
    const open = planned.proposals.filter(({ span }) =>
      view.passages.some((passage) => passage.span.start <= span.start && span.start < passage.span.end),
    );
    const now = compare(view, open, guarded);
    const added = now.added.filter((proposal) => planned.added.includes(proposal));
    const dropped = now.dropped.filter(({ memory }) => planned.dropped.some((item) => item.memory === memory));
    return [
      { id: source.id, speaker: source.content?.speaker ?? null, passages: view.passages, proposals: added, dropped },
    ];
  });

  const dropped = work.flatMap((item) => item.dropped.map(({ memory }) => memory));
  await loadSourcesOf(tx, journal, dropped);
  await loadNaming(
    tx,
    journal,
    dropped.map((id) => journal.get('memory', id)),
  );
  await loadRivals(tx, context, space, work);
  return { work, guarded: await guardedIn(tx, journal) };
}

function* applyWork(context: RuleContext, run: string, batch: Batch, { work, guarded }: Loaded): Steps<Applied> {
  const { journal, head } = context;
  const { space } = batch;
  drop(context, run, work);
  // A guarded fact is surer than any claim, so a new fact that contradicts it opens a review and does not replace it.
  const spaceState = spaceStateOf(context, space, (fact) =>
    guarded.has(fact.id) ? { ...fact, state: { ...fact.state, confidence: Infinity } } : fact,
  );
  for (const { id, passages, proposals: given, dropped } of work.filter((item) => item.proposals.length > 0)) {
    const formerOf = (focus: Span): Memory | undefined => dropped.find((item) => overlaps(item.focus, focus))?.fact;
    // A fact that replaced another was dated by that, and its new wording keeps the date.
    const proposals = given.map((one) => ({
      ...one,
      validFrom: one.validFrom ?? formerOf(one.focus)?.content?.validFrom ?? null,
    }));
    const event = journal.emit({ type: 'source.extracted', space });
    const origin = { source: journal.get('source', id), event, labelCategories: [] };
    const evidence = (yield* decideFacts(spaceState, proposals, origin, passages)).evidence.map((item) => ({
      ...item,
      drawnBy: run,
    }));
    const current = journal.get('source', id);
    // The evidence joins the last of these events, since any before it may have changed the source too.
    const state = { ...current.state, evidence: [...current.state.evidence, ...evidence] };
    journal.amend(journal.events.at(-1) ?? event, put({ ...current, state }));
    for (const { memory, focus } of evidence) {
      const former = journal.find('memory', formerOf(focus)?.id ?? '');
      // What the former wording had superseded then leads on to the new one.
      if (former?.state.rule === DROPPED && former.state.supersededBy === null && former.id !== memory)
        journal.amend(
          journal.events.at(-1) ?? event,
          put({ ...former, state: { ...former.state, supersededBy: memory } }),
        );
    }
  }
  keepArchived(journal);
  journal.emit({ type: 'regeneration.advanced', space, data: { run, after: head.position, done: batch.done } });
  return {
    comparisons: new Map(work.map(({ id, proposals, dropped }) => [id, { added: proposals, dropped }])),
    overtaken: batch.sources.length - work.length,
    held: journal.events.filter(({ type }) => type === 'memory.held' || type === 'memory.quarantined').length,
  };
}

/** Marks the evidence as dropped, and archives each fact that has no other. Evidence stays, so that an erasure finds the words. */
function drop(
  context: RuleContext,
  run: string,
  work: readonly { id: string; dropped: Comparison['dropped'] }[],
): void {
  const { journal } = context;
  const facts = new Map<string, Draft>();
  for (const { id, dropped } of work.filter((item) => item.dropped.length > 0)) {
    const source = journal.get('source', id);
    const ids = new Set(dropped.map(({ memory }) => memory));
    const evidence = source.state.evidence.map((item) =>
      ids.has(item.memory) && !item.droppedBy ? { ...item, droppedBy: run } : item,
    );
    const changes = [put({ ...source, state: { ...source.state, evidence } })];
    const event = journal.emit({ type: 'source.extracted', space: source.space, changes, concerns: [...ids] });
    for (const memory of ids) facts.set(memory, event);
  }
  for (const { state } of journal.all('source')) {
    for (const { memory, droppedBy } of state.evidence) if (!droppedBy) facts.delete(memory);
  }
  setAside(
    context,
    [...facts].map(([id, cause]) => ({ fact: journal.get('memory', id), cause })),
  );
}

/** Archives facts as no longer drawn, and undoes the merges of entities that rested on them. */
export function setAside({ journal }: RuleContext, facts: readonly { fact: Memory; cause?: Draft }[]): void {
  const state = { status: 'ARCHIVED', rule: DROPPED, supersededBy: null, conflictsWith: null } as const;
  const events = facts.map(({ fact, cause }) =>
    journal.emit({
      type: 'memory.archived',
      space: fact.space,
      cause,
      data: { rule: DROPPED },
      changes: [put(revised(fact, state))],
    }),
  );
  const last = events.at(-1);
  if (last)
    dropOrphans(
      journal,
      facts.map(({ fact }) => fact),
      (change) => journal.amend(last, change),
    );
}

/** Saying a thing again brings it out of the archive, but reading old words again is not saying them. */
function keepArchived(journal: Journal): void {
  for (const { id, state } of journal.all('memory')) {
    if (state.status !== 'ACTIVE' || journal.before('memory', id)?.state.status !== 'ARCHIVED') continue;
    const fact = journal.get('memory', id);
    const last = journal.events.findLast(({ changes }) => changes?.some(({ record }) => record.id === id));
    if (last) journal.amend(last, put({ ...fact, state: { ...fact.state, status: 'ARCHIVED' } }));
  }
}
