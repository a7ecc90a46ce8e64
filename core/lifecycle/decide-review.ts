import type { Runner } from '../../cypher/index.ts';
import { need, type Scope } from '../access/index.ts';
import { findEarlier, loadVersions, openDesk } from '../capture/commit-capture.ts';
import { supersedeVersions } from '../capture/decide-source.ts';
import { admit } from '../capture/standing.ts';
import type { Core } from '../core.ts';
import { eraseRejected } from '../erasure/index.ts';
import { Refusal, type RefusalCode } from '../errors.ts';
import { Intake } from '../intake.ts';
import {
  type Draft,
  findRecords,
  load,
  loadNamed,
  type Memory,
  type Moment,
  put,
  type Review,
  revised,
} from '../ledger/index.ts';
import { atMost, LIMITS } from '../limits.ts';
import { commitAndEmbed } from '../memories/index.ts';
import { wordsAlone } from '../memories/text.ts';
import { applyEdit, reword, type Rewording } from './edit.ts';
import { loadToChange } from './moves.ts';
import { promote } from './promotion.ts';
import { closeReview, sidesOf } from './review-steps.ts';
import { settle } from './settle.ts';
import { supersede } from './supersede.ts';
import { loadSourcesOf, loadSurroundings } from './surroundings.ts';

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

  return commitAndEmbed(core, scope, async (tx, moment) => {
    const { journal } = moment;
    const review = await loadNamed(tx, moment, 'review', decision.id);
    if (review.state.state !== 'OPEN')
      throw new Refusal('CONFLICT', `The review is already ${review.state.state.toLowerCase()}.`);
    await load(tx, moment, 'memory', sidesOf(review));
    const memory = await loadToChange(tx, moment, { ...decision, id: review.state.memory });
    if (decision.approve) await checkApprover(tx, moment, memory);

    const cause = closeReview(moment, review, decision.approve ? 'APPROVED' : 'REJECTED', note);
    switch (review.state.kind) {
      case 'ADMISSION':
        if (!decision.approve) await eraseRejected(tx, moment, { memories: [memory.id] }, memory, cause);
        else if (rewording) await approveAs(tx, moment, memory, rewording, cause);
        else await approve(tx, moment, memory, cause);
        break;
      case 'CONFLICT': {
        const against = await loadToChange(tx, moment, { id: review.state.against ?? '' });
        const [winner, loser] = decision.approve ? [memory, against] : [against, memory];
        if (winner.state.conflictsWith) journal.amend(cause, put(revised(winner, { conflictsWith: null })));
        supersede(moment, loser, winner, cause);
        break;
      }
      case 'PROMOTION':
        if (decision.approve) await promote(tx, moment, memory, cause);
        break;
    }
    await settle(tx, moment);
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

async function checkApprover(tx: Runner, { journal, scope, policy }: Moment, memory: Memory): Promise<void> {
  if (!policy.reviews.separateApprover) return;
  await loadSourcesOf(tx, journal, [memory.id]);
  if (journal.all('source').some(({ state }) => state.writer === scope.actor)) {
    throw new Refusal('FORBIDDEN', 'Policy requires that someone other than its writer approves this.');
  }
}

async function approve(tx: Runner, moment: Moment, memory: Memory, cause: Draft): Promise<void> {
  const { speaker = null, text = '', triples = [] } = memory.content ?? {};
  const claims = triples.map((triple) => ({ triple, phase: 'holds' as const }));
  admit(
    await openDesk(tx, moment, memory.space, [{ speaker, proposals: [{ text, claims }] }]),
    memory,
    APPROVED.rule,
    cause,
  );

  // A document's new version replaces the old only once it is let in, which its first passage stands for.
  if (memory.state.kind !== 'KNOWLEDGE' || memory.state.turn !== 0) return;
  const source = await loadNamed(tx, moment, 'source', memory.state.thread ?? '');
  await loadVersions(tx, moment, await findEarlier(tx, [source]));
  if (source.state.external) supersedeVersions({ moment }, source, cause);
}

/** The words that the reviewer replaced were never approved, so they are erased as a rejection's would be. */
async function approveAs(
  tx: Runner,
  moment: Moment,
  memory: Memory,
  rewording: Rewording,
  cause: Draft,
): Promise<void> {
  const { journal } = moment;
  await loadSurroundings(tx, moment, new Set([memory.id]));
  const cuts = journal.all('source').map(({ id, state: { evidence } }) => {
    const staying = evidence.filter(
      (item) => item.memory !== memory.id && journal.find('memory', item.memory)?.state.verbatim === false,
    );
    return {
      source: id,
      spans: evidence.flatMap((item) => (item.memory === memory.id ? wordsAlone(item, staying) : [])),
    };
  });
  await applyEdit(tx, moment, memory, rewording, APPROVED, cause);
  await eraseRejected(tx, moment, { cuts }, null, cause);
}
