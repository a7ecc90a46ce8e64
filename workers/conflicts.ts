/** Finds contradictions that capture could not see: after entities merge, a fact is restored, or a document disagrees. */
import { put, revised } from '../core/base/events.ts';
import type { LinkedTriple, Memory } from '../core/base/records.ts';
import type { Instant } from '../core/base/vocabulary.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { loadKnown } from '../core/queries/load/facts.ts';
import { loadReviewsOf } from '../core/queries/load/surroundings.ts';
import type { Rival } from '../core/rules/capture/known-facts.ts';
import { type Known, reconcile } from '../core/rules/capture/reconcile.ts';
import { bearsOut, type SpaceState, spaceStateOf } from '../core/rules/capture/standing.ts';
import type { LoadContext, RuleContext } from '../core/rules/context.ts';
import { archive } from '../core/rules/lifecycle/moves.ts';
import { openReview, sidesOf } from '../core/rules/lifecycle/review-steps.ts';
import { allows } from '../core/rules/lifecycle/states.ts';
import type { Runner } from '../core/queries/store.ts';
import { batches, type Job } from './run.ts';

const QUESTION = {
  kind: 'CONFLICT',
  rule: 'reconcile.scan',
  reason: 'It contradicts another active fact, and nothing has settled which is true.',
} as const;

export const conflicts: Job = async (run) => {
  const { db } = run.core;
  const seen = new Set<string>();
  for await (const stretch of run.follow('facts')) {
    const merges = await candidates.eventsIn(db, stretch, 'entity.merged');
    const entities = merges.flatMap(({ changes }) => changes.map(({ id }) => id));
    const facts = await run.step('find', () => candidates.contestable(db, { ...stretch, entities }));
    for (const space of new Set(facts.map((fact) => fact.space))) {
      const ids = facts.flatMap((fact) => (fact.space === space && !seen.has(fact.id) ? [fact.id] : []));
      for (const batch of batches(ids))
        run.count(
          'opened',
          await run.execute({
            load: (tx, context) => loadScan(tx, context, space, batch),
            decide: (context, facts) => scan(context, space, facts),
          }),
        );
      for (const id of ids) seen.add(id);
    }
    for (const batch of batches(await candidates.outdated(db, stretch))) {
      run.count(
        'outdated',
        await run.execute({ load: (tx, { scope }) => findRecords(tx, scope, 'memory', batch), decide: retire }),
      );
    }
  }
};

function holds({ state, content }: Memory, now: Instant): boolean {
  return state.status === 'ACTIVE' && state.kind !== 'SYSTEM' && (content?.validTo == null || content.validTo > now);
}

async function loadScan(tx: Runner, context: LoadContext, space: string, ids: string[]): Promise<Memory[]> {
  const { journal, scope, now } = context;
  const facts = (await findRecords(tx, scope, 'memory', ids)).filter((fact) => holds(fact, now));
  journal.know(facts);
  await loadKnown(tx, context, space, { triples: facts.flatMap(({ content }) => content?.triples ?? []) });
  await loadReviewsOf(
    tx,
    journal,
    facts.map(({ id }) => id),
  );
  return facts;
}

function scan(context: RuleContext, space: string, facts: readonly Memory[]): number {
  const { journal, now } = context;
  const spaceState = spaceStateOf(context, space);
  const pairs = facts.flatMap((fact) =>
    (fact.content?.triples ?? []).flatMap((triple) =>
      spaceState.known
        .rivalsOf(triple)
        // Documents describe a world of namesakes and differing accounts, so one side must be a person's word.
        .filter(({ fact: other }) => other.id !== fact.id && holds(other, now) && [fact, other].some(isPersonal))
        .filter((rival) => contradict(claimOf(spaceState, fact, triple), claimOf(spaceState, rival.fact, rival.triple)))
        .filter((rival) => shareWords(spaceState, { fact, triple }, rival))
        .map(({ fact: other }) =>
          fact.serial > other.serial ? ([fact.id, other.id] as const) : ([other.id, fact.id] as const),
        ),
    ),
  );
  const asked = new Set(
    journal
      .all('review')
      .filter(({ state }) => state.kind === 'CONFLICT' && state.state !== 'WITHDRAWN')
      .map((review) => sidesOf(review).sort().join()),
  );
  const before = asked.size;
  for (const [newer, older] of pairs) {
    const pair = [newer, older].sort().join();
    if (asked.has(pair)) continue;
    asked.add(pair);
    const fact = journal.get('memory', newer);
    openReview(context, fact, { ...QUESTION, against: older });
    journal.amend(journal.events.at(-1)!, put(revised(fact, { conflictsWith: older })));
  }
  return asked.size - before;
}

function isPersonal({ state }: Memory): boolean {
  return state.role === 'USER';
}

/** Without its dates and confidence, so that reconciling compares only what is said. */
function claimOf({ names, context }: SpaceState, { id }: Memory, triple: LinkedTriple): Known {
  const undated = { at: context.now, validFrom: null, validTo: null, confidence: 1, current: true };
  return {
    id,
    relation: triple.relation,
    negated: triple.negated,
    object: names.principal(triple.objectEntity),
    ...undated,
  };
}

/** Whether their words put the two in one scope, which their triples alone do not tell. */
function shareWords(spaceState: SpaceState, ...sides: [Rival, Rival]): boolean {
  const [own, other] = isPersonal(sides[0].fact) ? sides : [sides[1], sides[0]];
  const claim = { ...claimOf(spaceState, own.fact, own.triple), phase: 'holds' } as const;
  return (
    bearsOut({ fact: own.fact, cue: null }, own.triple, claim, other, claimOf(spaceState, other.fact, other.triple)) ===
    'displaces'
  );
}

/** A claim also displaces one that it merely implies, but that one does not displace it in turn. */
function contradict(a: Known, b: Known): boolean {
  const displaces = (claim: Known, other: Known): boolean => {
    const ruling = reconcile({ ...claim, phase: 'holds' }, [other]);
    return ruling.op === 'add' ? ruling.closes.length > 0 : ruling.op === 'conflict';
  };
  return displaces(a, b) && displaces(b, a);
}

/** A summary or reflection cannot mark its outdated words as a passage does, so it leaves recall. */
function retire(context: RuleContext, memories: readonly Memory[]): number {
  const stale = memories.filter((memory) => allows(memory, 'archived'));
  context.journal.know(stale);
  for (const memory of stale) archive(context, memory, 'reconcile.scan');
  return stale.length;
}
