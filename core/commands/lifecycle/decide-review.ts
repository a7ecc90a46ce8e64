import type { Runner } from '../../../cypher/index.ts';
import { Refusal, type RefusalCode } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { Review } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import { loadAdmission } from '../../queries/load/capture.ts';
import { loadErasure } from '../../queries/load/erasure.ts';
import { loadNamed } from '../../queries/load/records.ts';
import { loadSourcesOf, loadSurroundings } from '../../queries/load/surroundings.ts';
import { loadCoreFacts } from '../../queries/load/use.ts';
import { Intake } from '../../reading/intake.ts';
import type { LoadContext } from '../../rules/context.ts';
import type { Trace } from '../../rules/erasure/trace.ts';
import type { Rewording } from '../../rules/lifecycle/edit.ts';
import { sidesOf } from '../../rules/lifecycle/review-steps.ts';
import { answerReview, type ReviewAnswer, wordsOfFact } from '../../rules/lifecycle/reviews.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { loadEdit, reword } from './edit.ts';
import { loadToChange } from './moves.ts';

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

export async function decideReview(core: Core, scope: Scope, decision: ReviewDecision): Promise<Review> {
  need(scope, 'REVIEW');
  const note = new Intake().optional('note', decision.note, LIMITS.noteLength);
  const rewording = decision.text == null ? null : await rewordFor(core, scope, decision, decision.text);

  const verdict = { ...decision, note, rewording };
  return execute(core, scope, {
    load: (tx, context) => loadReview(tx, context, verdict),
    decide: (context, rejected) => answerReview(context, verdict, rejected),
  });
}

/** Gives the trace of the words that the answer erases, if there are any. */
async function loadReview(
  tx: Runner,
  context: LoadContext,
  { id, approve, rewording }: ReviewAnswer,
): Promise<Trace | null> {
  const { journal, policy } = context;
  const review = await loadNamed(tx, context, 'review', id);
  if (review.state.state !== 'OPEN') return null;
  await loadToChange(tx, context, sidesOf(review));
  const memory = journal.named('memory', review.state.memory);
  if (approve && policy.reviews.separateApprover) await loadSourcesOf(tx, journal, [memory.id]);
  if (review.state.kind === 'PROMOTION') await loadCoreFacts(tx, journal, memory.space);
  if (review.state.kind === 'UNDO' && approve) await loadAdmission(tx, context, memory);
  if (review.state.kind !== 'ADMISSION') return null;
  if (!approve) return loadErasure(tx, context, { memories: [memory.id] });
  if (!rewording) return loadAdmission(tx, context, memory).then(() => null);

  await loadSurroundings(tx, context, new Set([memory.id]));
  await loadEdit(tx, context, memory, rewording);
  return loadErasure(tx, context, { cuts: wordsOfFact(journal, memory.id), sparing: memory.id }, [memory]);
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
