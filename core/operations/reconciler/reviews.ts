/** Turns the tenant's decided reviews into episodes: the facts as the reviewer found them, and the answer given. */
import { query } from '../../../cypher/index.ts';
import type { Memory, Review } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { fromProperties, type NodeRow } from '../../ledger/nodes.ts';
import { findRecords } from '../../ledger/read.ts';
import { REVIEWABLE } from '../../queries/gate.ts';
import { factsAbout } from '../../queries/load/facts.ts';
import { rewind } from '../../queries/memories/as-of.ts';
import { reconcile } from '../../rules/capture/reconcile.ts';
import { claimOf, neighbourOf } from '../../rules/capture/standing.ts';
import { sidesOf } from '../../rules/lifecycle/review-steps.ts';
import { situationOf } from '../../rules/reconciler/situation.ts';
import type { Check, Episode } from './training/episode.ts';

const REVIEWS = query<{ tenant: string; limit: number }, NodeRow & { position: number }>('reconciler/reviews');

const MOST_REVIEWS = 400;

/** `read` counts those that posed no choice too, and those whose facts have since been erased or withheld. */
export async function reviewEpisodes(core: Core, scope: Scope): Promise<{ read: number; episodes: Episode[] }> {
  const rows = await core.db.run(REVIEWS, { tenant: scope.tenant, limit: MOST_REVIEWS });
  const episodes: Episode[] = [];
  for (const { node, position } of rows) {
    const review = fromProperties('review', node);
    const sides = await findRecords(core.db, scope, 'memory', sidesOf(review));
    const others = review.state.kind === 'ADMISSION' ? await rivalsOf(core, scope, sides) : [];
    // Later versions would give the answer away: the loser is dated by its defeat, and the winner is said again.
    const then = await rewind(core, [...sides, ...others], position);
    const episode = episodeOf(
      review,
      then.filter(({ state }) => REVIEWABLE.includes(state.status)),
    );
    if (episode) episodes.push(episode);
  }
  return { read: rows.length, episodes };
}

async function rivalsOf(core: Core, scope: Scope, [fact]: Memory[]): Promise<Memory[]> {
  const ids = (await factsAbout(core.db, fact?.content?.triples ?? [])).map(({ id }) => id);
  return findRecords(
    core.db,
    scope,
    'memory',
    ids.filter((id) => id !== fact?.id),
  );
}

function episodeOf({ state: review }: Review, facts: readonly Memory[]): Episode | null {
  const fact = facts.find(({ id }) => id === review.memory);
  const others = facts.filter(({ id, state }) => id !== review.memory && state.status === 'ACTIVE');
  for (const triple of fact?.content?.triples ?? []) {
    const claim = claimOf(fact!, triple, triple.objectEntity);
    const known = others.flatMap((other) =>
      (other.content?.triples ?? [])
        // The two sides of a conflict may know their subject by different names.
        .filter(({ subjectEntity }) => review.kind === 'CONFLICT' || subjectEntity === triple.subjectEntity)
        .map((said) => neighbourOf(other, said, said.objectEntity)),
    );
    const situation = situationOf(claim, known, reconcile(claim, known));
    if (!situation || (claim.phase === 'ended' && !claim.negated)) continue;

    const approved = review.state === 'APPROVED';
    const checks = [check(claim, approved)];
    if (review.kind === 'CONFLICT') {
      const rival = known.find((other) => situationOf(claim, [other], reconcile(claim, [other])));
      if (rival) checks.push(check(rival, !approved));
    } else if (situation.rules === 'NOOP') {
      // To approve an old statement is not to say that it holds today.
      continue;
    }
    return { known, steps: [{ claim }, { question: checks }] };
  }
  return null;
}

function check({ relation, object, negated }: Omit<Check, 'truth'> & { negated: boolean }, upheld: boolean): Check {
  if (negated) return { relation, object, truth: upheld ? 'denied' : 'undenied' };
  return { relation, object, truth: upheld ? 'holds' : 'lacks' };
}
