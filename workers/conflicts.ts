/** Finds contradictions that capture could not see: after entities merge, a fact is restored, or a document disagrees. */
import { put, revised } from '../core/base/events.ts';
import type { LinkedTriple, Memory } from '../core/base/records.ts';
import { loadSpaceState } from '../core/commands/capture/commit-capture.ts';
import { findRecords } from '../core/ledger/read.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { loadReviewsOf } from '../core/queries/load/surroundings.ts';
import { type Known, reconcile } from '../core/rules/capture/reconcile.ts';
import type { SpaceState } from '../core/rules/capture/standing.ts';
import type { RuleContext } from '../core/rules/context.ts';
import { archive } from '../core/rules/lifecycle/moves.ts';
import { openReview, sidesOf } from '../core/rules/lifecycle/review-steps.ts';
import { settle } from '../core/rules/lifecycle/settle.ts';
import { allows } from '../core/rules/lifecycle/states.ts';
import type { Runner } from '../cypher/database.ts';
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
        run.count('opened', await run.commit((tx, context) => scan(tx, context, space, batch)));
      for (const id of ids) seen.add(id);
    }
    for (const batch of batches(await candidates.outdated(db, stretch))) {
      run.count('outdated', await run.commit((tx, context) => retire(tx, context, batch)));
    }
  }
};

async function scan(tx: Runner, context: RuleContext, space: string, ids: string[]): Promise<number> {
  const { journal, scope, now } = context;
  const holds = ({ state, content }: Memory): boolean =>
    state.status === 'ACTIVE' && state.kind !== 'SYSTEM' && (content?.validTo == null || content.validTo > now);
  const facts = (await findRecords(tx, scope, 'memory', ids)).filter(holds);
  journal.know(facts);
  const claims = facts
    .flatMap(({ content }) => content?.triples ?? [])
    .map((triple) => ({ triple, phase: 'holds' as const }));
  const spaceState = await loadSpaceState(tx, context, space, [{ speaker: null, proposals: [{ text: '', claims }] }]);

  const pairs = facts.flatMap((fact) =>
    (fact.content?.triples ?? []).flatMap((triple) =>
      spaceState.known
        .rivalsOf(triple)
        // Documents describe a world of namesakes and differing accounts, so one side must be a person's word.
        .filter(({ fact: other }) => other.id !== fact.id && holds(other) && [fact, other].some(isPersonal))
        .filter((rival) => contradict(claimOf(spaceState, fact, triple), claimOf(spaceState, rival.fact, rival.triple)))
        .map(({ fact: other }) =>
          fact.serial > other.serial ? ([fact.id, other.id] as const) : ([other.id, fact.id] as const),
        ),
    ),
  );
  await loadReviewsOf(tx, journal, pairs.flat());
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

/** A claim also displaces one that it merely implies, but that one does not displace it in turn. */
function contradict(a: Known, b: Known): boolean {
  const displaces = (claim: Known, other: Known): boolean => {
    const ruling = reconcile({ ...claim, phase: 'holds' }, [other]);
    return ruling.op === 'add' ? ruling.closes.length > 0 : ruling.op === 'conflict';
  };
  return displaces(a, b) && displaces(b, a);
}

/** A summary or reflection cannot mark its outdated words as a passage does, so it leaves recall. */
async function retire(tx: Runner, context: RuleContext, ids: string[]): Promise<number> {
  const stale = (await findRecords(tx, context.scope, 'memory', ids)).filter((memory) => allows(memory, 'archived'));
  context.journal.know(stale);
  for (const memory of stale) archive(context, memory, 'reconcile.scan');
  await settle(tx, context);
  return stale.length;
}
