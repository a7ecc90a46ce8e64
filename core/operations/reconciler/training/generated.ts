/** Episodes whose claims come straight from a story, through an extractor that sometimes mishears. */
import { describeRelation } from '../../../reading/extract/vocabulary.ts';
import type { Claim } from '../../../rules/capture/reconcile.ts';
import type { Episode } from './episode.ts';
import { type Habits, pick, type Random, storyOf, type Telling, type Topic } from './story.ts';

export interface World {
  topics: readonly Topic[];
  habits: Habits;
  /** A claim of confidence c names the wrong value with the chance `mishears` × (1 − c). */
  mishears: number;
}

function topics(relations: Record<string, Topic['values']>): Topic[] {
  const objects = ['a', 'b', 'c', 'd', 'e'];
  return Object.entries(relations).map(([relation, values]) => ({ relation, values, objects }));
}

export const TRAINING: World = {
  topics: topics({
    based_in: 'one',
    works_as: 'one',
    has_manager: 'one',
    has_wife: 'one',
    favourite_colour: 'one',
    studies_at: 'mostly one',
    prefers: 'many',
    speaks: 'many',
    uses: 'many',
    born_in_year: 'fixed',
    shops_at: 'one',
  }),
  habits: {
    moves: { change: 5, restate: 4, stop: 2, deny: 1, recollect: 2, slip: 1, second: 1, turn: 2 },
    length: [3, 7],
    dated: 0.4,
    late: 0.15,
    untimed: 0.25,
  },
  mishears: 0.5,
};

/** No relation of `TRAINING`, longer stories, other habits, and an extractor that is less often wrong than it fears. */
export const HELD_OUT: World = {
  topics: topics({
    lives_in: 'one',
    drives: 'one',
    has_dentist: 'one',
    shoe_size_is: 'one',
    works_at: 'mostly one',
    likes: 'many',
    plays: 'many',
    allergic_to: 'many',
    born_on: 'fixed',
    banks_with: 'one',
  }),
  habits: {
    moves: { change: 5, restate: 6, stop: 3, deny: 2, recollect: 1, slip: 2, second: 2, turn: 3 },
    length: [4, 10],
    dated: 0.25,
    late: 0.25,
    untimed: 0.35,
  },
  mishears: 0.25,
};

/** Under this, the default policy quarantines a fact, and no reconciler sees it. */
const LEAST_CONFIDENCE = 0.7;

export function generatedEpisode({ topics, habits, mishears }: World, random: Random): Episode {
  const topic = pick(random, topics);
  const steps = storyOf(topic, habits, random).map((beat) => {
    if ('question' in beat) return beat;
    const confidence = pick(random, [0.9, 0.9, 1, LEAST_CONFIDENCE + (1 - LEAST_CONFIDENCE) * random()]);
    const object = random() < mishears * (1 - confidence) ? pick(random, topic.objects) : beat.telling.object;
    return { claim: { ...claimOf(topic, beat.telling, random), object, confidence } };
  });
  return { known: [], steps };
}

function claimOf({ relation }: Topic, telling: Telling, random: Random): Omit<Claim, 'object' | 'confidence'> {
  const { opposite, broader } = describeRelation(relation);
  const at = new Date(telling.at).toISOString();
  const date = telling.date === null ? null : new Date(telling.date).toISOString();
  const plain = { relation, negated: false, phase: 'holds', at, validFrom: null, validTo: null } as const;
  switch (telling.form) {
    case 'holds':
    case 'began':
      return { ...plain, phase: telling.form, validFrom: date };
    case 'past':
      return { ...plain, phase: 'ended', validTo: date ?? at };
    case 'stopped': {
      const said = broader !== null && random() < 0.3 ? broader : relation;
      return { ...plain, relation: said, negated: true, phase: 'ended', validTo: date ?? at };
    }
    case 'denied':
      return { ...plain, negated: true };
    case 'opposed':
      return { ...plain, relation: opposite ?? relation, negated: opposite === null };
  }
}
