import { query, type Runner } from '../../cypher/index.ts';
import { need, type Reach, reachOf, type Scope } from '../access/index.ts';
import { findEarlier, loadVersions, openDesk } from '../capture/commit-capture.ts';
import { supersedeVersions } from '../capture/decide-source.ts';
import { admit } from '../capture/standing.ts';
import type { Core } from '../core.ts';
import { eraseMemories } from '../erasure/index.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import {
  type Draft,
  load,
  loadNamed,
  type Memory,
  type Moment,
  type NodeRow,
  put,
  recordsIn,
  type Review,
  revised,
} from '../ledger/index.ts';
import { LIMITS } from '../limits.ts';
import { commitAndEmbed } from '../memories/index.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../pages.ts';
import { closeReview, sidesOf } from './review-steps.ts';
import { settle } from './settle.ts';
import { supersede } from './supersede.ts';
import { loadSourcesOf } from './surroundings.ts';

type Selection = Reach & { states: Review['state']['state'][] };

const LIST = query<Selection & Window, NodeRow>('lifecycle/list-reviews');
const COUNT = query<Selection, { count: number }>('lifecycle/count-reviews');

export interface ReviewDecision {
  id: string;
  approve: boolean;
  expectedVersion?: number | null;
  note?: string | null;
}

/** A `state` of null lists the reviews of every state. */
export async function listReviews(
  core: Core,
  scope: Scope,
  listing: PageRequest & { space?: string | null; state?: Review['state']['state'] | null },
): Promise<Page<Review>> {
  need(scope, 'REVIEW');
  const states: Selection['states'] = listing.state ? [listing.state] : ['OPEN', 'APPROVED', 'REJECTED', 'WITHDRAWN'];
  const params = { ...reachOf(core, scope, listing.space), states };
  const window = windowOf(listing);
  const reviews = recordsIn('review', await core.db.run(LIST, { ...params, ...window }));
  return pageOf(window, reviews, bySerial, () => core.db.run(COUNT, params).then(total));
}

export async function decideReview(core: Core, scope: Scope, decision: ReviewDecision): Promise<Review> {
  need(scope, 'REVIEW');
  const note = new Intake().optional('note', decision.note, LIMITS.noteLength);
  return commitAndEmbed(core, scope, async (tx, moment) => {
    const { journal } = moment;
    const review = await loadNamed(tx, moment, 'review', decision.id);
    if (review.state.state !== 'OPEN') {
      throw new Refusal('CONFLICT', `The review is already ${review.state.state.toLowerCase()}.`);
    }
    await load(tx, moment, 'memory', sidesOf(review));
    const memory = journal.get('memory', review.state.memory);
    if ((decision.expectedVersion ?? memory.state.version) !== memory.state.version) {
      throw new Refusal(
        'CONFLICT',
        `The memory is now at version ${memory.state.version}. Read it again before deciding.`,
      );
    }

    const cause = closeReview(moment, review, decision.approve ? 'APPROVED' : 'REJECTED', note);
    switch (review.state.kind) {
      case 'ADMISSION':
        if (decision.approve) await approve(tx, moment, memory, cause);
        else await eraseMemories(tx, moment, { memories: [memory.id] }, { rejected: memory.id, cause });
        break;
      case 'CONFLICT': {
        const against = journal.get('memory', review.state.against ?? '');
        const [winner, loser] = decision.approve ? [memory, against] : [against, memory];
        supersede(moment, loser, winner, cause);
        if (winner.state.conflictsWith) journal.amend(cause, put(revised(winner, { conflictsWith: null })));
        break;
      }
      case 'PROMOTION':
        if (decision.approve) journal.amend(cause, put(revised(memory, { core: true })));
        break;
    }
    await settle(tx, moment);
    return journal.get('review', review.id);
  });
}

async function approve(tx: Runner, moment: Moment, memory: Memory, cause: Draft): Promise<void> {
  const { speaker = null, text = '', triples = [] } = memory.content ?? {};
  const claims = triples.map((triple) => ({ triple, phase: 'holds' as const }));
  admit(
    await openDesk(tx, moment, memory.space, [{ speaker, proposals: [{ text, claims }] }]),
    memory,
    'reviews.approved',
    cause,
  );

  // A document's new version replaces the old only once it is let in, which its first passage stands for.
  if (memory.state.kind !== 'KNOWLEDGE' || memory.state.turn !== 0) return;
  await loadSourcesOf(tx, moment.journal, [memory.id]);
  const source = moment.journal.get('source', memory.state.thread ?? '');
  await loadVersions(tx, moment, await findEarlier(tx, [source]));
  if (source.state.external) supersedeVersions({ moment }, source, cause);
}
