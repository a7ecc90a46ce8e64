/**
 * Simulates one matter in a person's life, and what they say of it. What is true is settled here, before any claim is
 * made and with no regard to how a reconciler would treat it.
 */
import { describeRelation } from '../../../reading/extract/vocabulary.ts';
import type { Check } from './episode.ts';

export type Random = () => number;

export interface Topic {
  relation: string;
  /** How many values hold at once in life, which the vocabulary may have wrong. */
  values: 'one' | 'mostly one' | 'many' | 'fixed';
  objects: readonly string[];
}

type Move = 'change' | 'restate' | 'stop' | 'deny' | 'recollect' | 'slip' | 'second' | 'turn';

/** How a kind of person lives and talks. */
export interface Habits {
  /** How often each move is made, among those that are possible. */
  moves: Record<Move, number>;
  /** The least and the most moves in a story. */
  length: readonly [number, number];
  /** The chance that a date is given where one could be, and that a statement arrives after later ones. */
  dated: number;
  late: number;
  /** The chance that a story is sent without its times, so that all of it seems to be said within minutes. */
  untimed: number;
}

export interface Telling {
  /** `stopped` is "no longer", `past` is "used to", and `opposed` states the opposite relation. */
  form: 'holds' | 'began' | 'stopped' | 'past' | 'denied' | 'opposed';
  object: string;
  at: number;
  /** The start or the end, where the speaker gives it. */
  date: number | null;
}

export type Beat = { telling: Telling } | { question: Check[] };

const SECOND = 1_000;
const DAY = 86_400 * SECOND;
const YEAR = 365 * DAY;
const START = Date.UTC(2015, 0, 1);

const POSSIBLE: Record<Topic['values'], Move[]> = {
  one: ['change', 'restate', 'stop', 'deny', 'recollect', 'slip'],
  'mostly one': ['change', 'restate', 'stop', 'deny', 'recollect', 'slip', 'second'],
  many: ['change', 'restate', 'stop', 'deny', 'recollect', 'turn'],
  fixed: ['restate', 'deny', 'slip'],
};

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[Math.floor(random() * items.length)]!;
}

function weighted(random: Random, moves: readonly Move[], weights: Habits['moves']): Move {
  let left = random() * moves.reduce((sum, move) => sum + weights[move], 0);
  return moves.find((move) => (left -= weights[move]) < 0) ?? moves[0]!;
}

/** Every order of magnitude between the two is as likely. */
function about(random: Random, least: number, most: number): number {
  return Math.round(least * (most / least) ** random());
}

/** What was said in the order of its arrival, with a question wherever all that was said so far has arrived. */
export function storyOf(topic: Topic, habits: Habits, random: Random): Beat[] {
  const scenes = live(topic, habits, random);
  const untimed = random() < habits.untimed;
  if (untimed)
    restamp(
      scenes.flatMap(({ tellings }) => tellings),
      random,
    );
  const late = untimed ? 0 : habits.late;
  const arrivals = scenes
    .map((scene, index) => ({ scene, index, place: index + (random() < late ? 1 + 2 * random() : 0) }))
    .sort((a, b) => a.place - b.place);
  let furthest = 0;
  return arrivals.flatMap(({ scene, index }, arrived): Beat[] => {
    furthest = Math.max(furthest, index);
    const told = scene.tellings.map((telling) => ({ telling }));
    return furthest === arrived && arrived > 0 ? [...told, { question: scenes[arrived]!.truth }] : told;
  });
}

/** Gives each telling the time of its arrival. A date that was given as "last week" moves with it. */
function restamp(tellings: readonly Telling[], random: Random): void {
  const relative = random() < 0.5;
  let now = tellings.at(-1)!.at;
  for (const telling of tellings) {
    now += about(random, SECOND, 60 * SECOND);
    if (relative && telling.date !== null) telling.date += now - telling.at;
    telling.at = now;
  }
}

function live(topic: Topic, habits: Habits, random: Random): { tellings: Telling[]; truth: Check[] }[] {
  const { relation, values, objects } = topic;
  const { opposite } = describeRelation(relation);
  /** Since when each value holds, the spells that are over, and what was last denied outright. */
  const held = new Map<string, number>();
  const spells: { object: string; from: number; to: number }[] = [];
  const denied = new Set<string>();
  let last = START - about(random, 30 * DAY, 5 * YEAR);
  let now = START;
  spells.push({ object: pick(random, objects), from: last - about(random, 60 * DAY, 8 * YEAR), to: last });

  const other = (): string | undefined => {
    const free = objects.filter((object) => !held.has(object));
    return pick(random, free);
  };
  const say = (form: Telling['form'], object: string, date: number | null = null): Telling => {
    if (form === 'denied' || form === 'opposed') denied.add(object);
    else if (held.has(object)) denied.delete(object);
    const given = date !== null && now - date > 2 * DAY && random() < habits.dated;
    return { form, object, at: now, date: given ? date : null };
  };
  const end = (object: string, to: number): void => {
    spells.push({ object, from: held.get(object)!, to });
    held.delete(object);
  };
  const begin = (object: string, when: number, alone: boolean): Telling => {
    if (alone) for (const old of [...held.keys()]) end(old, when);
    held.set(object, when);
    return say(values !== 'fixed' && random() < (alone ? 0.6 : 0.25) ? 'began' : 'holds', object, when);
  };

  function act(move: Move): Telling[] {
    const when = Math.round(last + random() * (now - last));
    const own = pick(random, [...held.keys()]) as string | undefined;
    const free = other();
    if (free !== undefined && (own === undefined || move === 'change' || move === 'second')) {
      return [begin(free, when, values !== 'many' && move !== 'second')];
    }
    if (move === 'stop' || (move === 'turn' && opposite === null)) {
      end(own!, when);
      return [say(pick(random, ['stopped', 'stopped', 'past', 'denied'] as const), own!, when)];
    }
    if (move === 'turn') {
      end(own!, when);
      return [say('opposed', own!)];
    }
    if (move === 'recollect') {
      const { object, from, to } = pick(random, spells);
      // Only its date tells a past change from a present one, so it is never left out.
      if (values !== 'many' && random() < 0.6 && now - from > 2 * DAY && !held.has(object)) {
        return [{ form: 'began', object, at: now, date: from }];
      }
      return [{ ...say('past', object, to), ...(held.has(object) && { date: to }) }];
    }
    if (move === 'deny' && free !== undefined) return [say('denied', free)];
    if (move === 'slip' && free !== undefined) {
      const since = held.get(own!)!;
      const wrong = say(pick(random, ['holds', 'began'] as const), free, since + about(random, DAY, YEAR));
      denied.delete(free);
      now += about(random, 2 * SECOND, DAY);
      const withdrawn = held.size > 1 ? [say('denied', free)] : [];
      return [wrong, ...withdrawn, say(wrong.form, own!, since)];
    }
    return [say('holds', own!, held.get(own!))];
  }

  const [least, most] = habits.length;
  return Array.from({ length: least + Math.floor(random() * (most - least + 1)) }, () => {
    const tellings = act(weighted(random, POSSIBLE[values], habits.moves));
    const truth = objects.flatMap((object): Check[] => {
      if (held.has(object)) return [{ relation, object, truth: 'holds' }];
      return [{ relation, object, truth: denied.has(object) ? 'denied' : 'lacks' }];
    });
    last = now;
    now += random() < 0.3 ? about(random, SECOND, DAY) : about(random, DAY, 3 * YEAR);
    return { tellings, truth };
  });
}
