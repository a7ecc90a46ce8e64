/** What a reviewer's answer does. */
import { Refusal } from '../../base/errors.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import { wordsAlone } from '../../base/memory-text.ts';
import type { Memory, Review, Source } from '../../base/records.ts';
import { supersedeVersions } from '../capture/decide-source.ts';
import { admit, spaceStateOf } from '../capture/standing.ts';
import type { RuleContext } from '../context.ts';
import { echoesOf } from '../erasure/echoes.ts';
import { eraseRejected, type ErasureTarget } from '../erasure/steps.ts';
import type { Trace } from '../erasure/trace.ts';
import { Records } from '../records.ts';
import { answerUndoReview } from '../undo/reviews.ts';
import { applyEdit, type Rewording } from './edit.ts';
import { toChange } from './moves.ts';
import { promote } from './promotion.ts';
import { closeReview } from './review-steps.ts';
import { supersede } from './supersede.ts';

export interface ReviewAnswer {
  id: string;
  approve: boolean;
  expectedVersion?: number | null;
  note: string | null;
  /** The words that are approved in place of the memory's own. */
  rewording: Rewording | null;
}

const APPROVED = { status: 'ACTIVE', rule: 'reviews.approved', reason: 'A reviewer approved it.' } as const;

/** `rejected` is the trace of the words that an admission loses: all of them, or those that a rewording replaces. */
export function answerReview(context: RuleContext, answer: ReviewAnswer, rejected: Trace | null): Review {
  const { journal } = context;
  const { approve, rewording } = answer;
  const review = journal.named('review', answer.id);
  if (review.state.state !== 'OPEN')
    throw new Refusal('CONFLICT', `The review is already ${review.state.state.toLowerCase()}.`);
  const memory = toChange(journal, { ...answer, id: review.state.memory });
  if (approve) checkApprover(context, memory);

  const cause = closeReview(context, review, approve ? 'APPROVED' : 'REJECTED', answer.note);
  switch (review.state.kind) {
    case 'ADMISSION':
      if (!rejected) letIn(context, memory, cause);
      else if (!rewording) eraseRejected(context, { memories: [memory.id] }, rejected, memory, cause);
      else {
        // The words that the reviewer replaced were never approved, so they are erased as a rejection's would be.
        const cuts = wordsOfFact(journal, memory.id);
        applyEdit(context, memory, rewording, APPROVED, cause);
        eraseRejected(context, { cuts }, rejected, null, cause);
      }
      break;
    case 'CONFLICT': {
      const against = toChange(journal, { id: review.state.against ?? '' });
      const [winner, loser] = approve ? [memory, against] : [against, memory];
      if (winner.state.conflictsWith) journal.amend(cause, put(revised(winner, { conflictsWith: null })));
      supersede(context, loser, winner, cause);
      break;
    }
    case 'UNDO':
      answerUndoReview(context, memory, approve, cause);
      break;
    case 'PROMOTION':
      if (approve) promote(context, memory, cause);
      break;
  }
  return journal.get('review', review.id);
}

function checkApprover({ journal, scope, policy }: RuleContext, { id }: Memory): void {
  const wrote = ({ state }: Source): boolean =>
    state.writer === scope.actor && state.evidence.some(({ memory }) => memory === id);
  if (policy.reviews.separateApprover && journal.all('source').some(wrote)) {
    throw new Refusal('FORBIDDEN', 'Policy requires that someone other than its writer approves this.');
  }
}

/** A document's new version replaces the old only once it is let in, which its first passage stands for. */
export function documentOpenedBy({ state }: Memory): string | null {
  return state.kind === 'KNOWLEDGE' && state.turn === 0 ? state.thread : null;
}

function letIn(context: RuleContext, memory: Memory, cause: Draft): void {
  admit(spaceStateOf(context, memory.space), memory, APPROVED.rule, cause);
  const source = context.journal.find('source', documentOpenedBy(memory) ?? '');
  if (source?.state.external) supersedeVersions({ context }, source, cause);
}

/** The words of its sources that are this fact's alone, and its echoes. Its surroundings must be loaded. */
export function wordsOfFact(journal: Records, fact: string): ErasureTarget['cuts'] {
  return journal.all('source').flatMap((source) => {
    const {
      id,
      state: { evidence },
    } = source;
    const staying = evidence.filter(
      ({ memory }) => memory !== fact && journal.find('memory', memory)?.state.verbatim === false,
    );
    const spans = evidence.flatMap((item) => (item.memory === fact ? wordsAlone(item, staying) : []));
    spans.push(...echoesOf(source, new Set([fact])));
    return spans.length > 0 ? [{ source: id, spans }] : [];
  });
}
