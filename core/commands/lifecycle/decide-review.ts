import type { Runner } from '../../../cypher/index.ts';
import { Refusal, type RefusalCode } from '../../base/errors.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { wordsAlone } from '../../base/memory-text.ts';
import type { Memory, Review } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import { load, loadNamed } from '../../queries/load/records.ts';
import { loadSourcesOf, loadSurroundings } from '../../queries/load/surroundings.ts';
import { Intake } from '../../reading/intake.ts';
import { supersedeVersions } from '../../rules/capture/decide-source.ts';
import { admit } from '../../rules/capture/standing.ts';
import type { RuleContext } from '../../rules/context.ts';
import { closeReview, sidesOf } from '../../rules/lifecycle/review-steps.ts';
import { settle } from '../../rules/lifecycle/settle.ts';
import { supersede } from '../../rules/lifecycle/supersede.ts';
import { findEarlier, loadSpaceState, loadVersions } from '../capture/commit-capture.ts';
import type { Core } from '../core.ts';
import { eraseRejected } from '../erasure/steps.ts';
import { commitAndEmbed } from '../vectors.ts';
import { applyEdit, reword, type Rewording } from './edit.ts';
import { loadToChange } from './moves.ts';
import { promote } from './promotion.ts';

export interface ReviewDecision {
  id: string;
  approve: boolean;
  expectedVersion?: number | null;
  note?: string | null;
  /** Approves these words in place of the memory's own. */
  text?: string | null;
}

export interface ReviewResult {
  id: string;
  review: Review | null;
  refusal: { code: RefusalCode; message: string } | null;
}

const APPROVED = { status: 'ACTIVE', rule: 'reviews.approved', reason: 'A reviewer approved it.' } as const;

export async function decideReview(core: Core, scope: Scope, decision: ReviewDecision): Promise<Review> {
  need(scope, 'REVIEW');
  const note = new Intake().optional('note', decision.note, LIMITS.noteLength);
  const rewording = decision.text == null ? null : await rewordFor(core, scope, decision, decision.text);

  return commitAndEmbed(core, scope, async (tx, context) => {
    const { journal } = context;
    const review = await loadNamed(tx, context, 'review', decision.id);
    if (review.state.state !== 'OPEN')
      throw new Refusal('CONFLICT', `The review is already ${review.state.state.toLowerCase()}.`);
    await load(tx, context, 'memory', sidesOf(review));
    const memory = await loadToChange(tx, context, { ...decision, id: review.state.memory });
    if (decision.approve) await checkApprover(tx, context, memory);

    const cause = closeReview(context, review, decision.approve ? 'APPROVED' : 'REJECTED', note);
    switch (review.state.kind) {
      case 'ADMISSION':
        if (!decision.approve) await eraseRejected(tx, context, { memories: [memory.id] }, memory, cause);
        else if (rewording) await approveAs(tx, context, memory, rewording, cause);
        else await approve(tx, context, memory, cause);
        break;
      case 'CONFLICT': {
        const against = await loadToChange(tx, context, { id: review.state.against ?? '' });
        const [winner, loser] = decision.approve ? [memory, against] : [against, memory];
        if (winner.state.conflictsWith) journal.amend(cause, put(revised(winner, { conflictsWith: null })));
        supersede(context, loser, winner, cause);
        break;
      }
      case 'PROMOTION':
        if (decision.approve) await promote(tx, context, memory, cause);
        break;
    }
    await settle(tx, context);
    return journal.get('review', review.id);
  });
}

/** Each review is decided or refused on its own, so one that someone else has just decided does not stop the rest. */
export async function decideReviews(
  core: Core,
  scope: Scope,
  { ids, ...decision }: { ids: readonly string[]; approve: boolean; note?: string | null },
): Promise<ReviewResult[]> {
  need(scope, 'REVIEW');
  atMost('The number of reviews', ids.length, LIMITS.ids);
  return Promise.all(
    ids.map((id) =>
      decideReview(core, scope, { ...decision, id }).then(
        (review) => ({ id, review, refusal: null }),
        (error: unknown) => {
          if (!(error instanceof Refusal)) throw error;
          return { id, review: null, refusal: { code: error.code, message: error.message } };
        },
      ),
    ),
  );
}

async function rewordFor(core: Core, scope: Scope, { id, approve }: ReviewDecision, text: string): Promise<Rewording> {
  const [review] = await findRecords(core.db, scope, 'review', [id]);
  if (!review) throw new Refusal('NOT_FOUND', 'There is no such review.');
  if (!approve || review.state.kind !== 'ADMISSION')
    throw new Refusal('BAD_USER_INPUT', '`text` goes only with approving an admission.');
  return reword(core, scope, review.state.memory, text);
}

async function checkApprover(tx: Runner, { journal, scope, policy }: RuleContext, memory: Memory): Promise<void> {
  if (!policy.reviews.separateApprover) return;
  await loadSourcesOf(tx, journal, [memory.id]);
  if (journal.all('source').some(({ state }) => state.writer === scope.actor)) {
    throw new Refusal('FORBIDDEN', 'Policy requires that someone other than its writer approves this.');
  }
}

async function approve(tx: Runner, context: RuleContext, memory: Memory, cause: Draft): Promise<void> {
  const { speaker = null, text = '', triples = [] } = memory.content ?? {};
  const claims = triples.map((triple) => ({ triple, phase: 'holds' as const }));
  admit(
    await loadSpaceState(tx, context, memory.space, [{ speaker, proposals: [{ text, claims }] }]),
    memory,
    APPROVED.rule,
    cause,
  );

  // A document's new version replaces the old only once it is let in, which its first passage stands for.
  if (memory.state.kind !== 'KNOWLEDGE' || memory.state.turn !== 0) return;
  const source = await loadNamed(tx, context, 'source', memory.state.thread ?? '');
  await loadVersions(tx, context, await findEarlier(tx, [source]));
  if (source.state.external) supersedeVersions({ context }, source, cause);
}

/** The words that the reviewer replaced were never approved, so they are erased as a rejection's would be. */
async function approveAs(
  tx: Runner,
  context: RuleContext,
  memory: Memory,
  rewording: Rewording,
  cause: Draft,
): Promise<void> {
  const { journal } = context;
  await loadSurroundings(tx, context, new Set([memory.id]));
  const cuts = journal.all('source').map(({ id, state: { evidence } }) => {
    const staying = evidence.filter(
      (item) => item.memory !== memory.id && journal.find('memory', item.memory)?.state.verbatim === false,
    );
    return {
      source: id,
      spans: evidence.flatMap((item) => (item.memory === memory.id ? wordsAlone(item, staying) : [])),
    };
  });
  await applyEdit(tx, context, memory, rewording, APPROVED, cause);
  await eraseRejected(tx, context, { cuts }, null, cause);
}
