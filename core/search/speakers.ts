/** Knows who speaks in each space, and finds them in a question, by a nickname or a misspelling too. */
import { LRUCache } from 'lru-cache';
import { query, type Runner } from '../../cypher/index.ts';
import { termsOf } from '../base/terms.ts';
import type { SearchedSpace } from './types.ts';

export interface Speaker {
  name: string;
  /** What another speaker greets them as. */
  nicknames: string[];
}

export interface Speakers {
  of(space: SearchedSpace): Promise<Speaker[]>;
  drop(space: string): void;
}

const latest = query<{ space: string; most: number }, { speakers: string[]; greetings: [string, string][] }>(
  'search/speakers',
);

const MOST_MEMORIES = 1000;
/** What another process erased stays no longer than this. */
const LIFETIME_MS = 600_000;
const GREETING = /^\W*(?:[Hh](?:i|ey|ello)|[Gg]ood \p{L}+),? (\p{Lu}\p{Ll}+)/u;
const WORD = /([\p{L}\p{M}]+)(['’]s?(?!\p{L}))?/gu;

/** A space's speakers are read again once the ledger has grown by a twentieth of what they were read from. */
export function keepSpeakers(db: Runner): Speakers {
  const kept = new LRUCache<string, { space: SearchedSpace; speakers: Speaker[] }>({
    max: 10_000,
    ttl: LIFETIME_MS,
    ttlAutopurge: true,
  });
  return {
    async of(space) {
      const known = kept.get(space.id);
      const intact = known && known.space.epoch === space.epoch && known.space.erasedAt === space.erasedAt;
      if (intact && space.revision - known.space.revision <= (space.revision > MOST_MEMORIES ? MOST_MEMORIES / 20 : 0))
        return known.speakers;
      const [row] = await db.run(latest, { space: space.id, most: MOST_MEMORIES });
      const speakers = speakersOf(row!.speakers, row!.greetings);
      kept.set(space.id, { space, speakers });
      return speakers;
    },
    drop: (space) => void kept.delete(space),
  };
}

/** Where two people talk, a name by which one greets the other more than once is the other's. */
export function speakersOf(
  names: readonly string[],
  greetings: readonly [speaker: string, words: string][],
): Speaker[] {
  return names.map((name) => {
    const greeted = greetings.flatMap(([speaker, words]) =>
      speaker === name ? [] : (GREETING.exec(words)?.[1] ?? []),
    );
    const repeated = greeted.filter((word, index) => greeted.indexOf(word) < index && termsOf(word).length > 0);
    return { name, nicknames: names.length === 2 ? [...new Set(repeated)] : [] };
  });
}

export interface Addressed {
  /** The question, with each speaker under their own name. */
  named: string;
  /** The question as those whom it is about would ask it. People do not say their own names, so that is closer to what they say. */
  own: string;
  /** The terms of those speakers' names, for each in the order in which they are named. */
  speakers: string[][];
}

export function addressed(text: string, speakers: readonly Speaker[]): Addressed {
  const found: { speaker: Speaker; start: number; end: number; owning: string }[] = [];
  for (const { 0: whole, 1: word = '', 2: owning = '', index } of speakers.length > 0 ? text.matchAll(WORD) : []) {
    const speaker = speakers.find((each) => isCalled(each, word)) ?? speakers.find((each) => soundsLike(each, word));
    const last = found.at(-1);
    if (!speaker) continue;
    if (last?.speaker === speaker && last.end + 1 === index && !last.owning)
      Object.assign(last, { end: index + whole.length, owning });
    else found.push({ speaker, start: index, end: index + whole.length, owning });
  }
  const named = found.reduceRight(
    (words, { speaker, start, end, owning }) => words.slice(0, start) + speaker.name + owning + words.slice(end),
    text,
  );
  const [first, second] = found;
  const both = first && second && /^,? (?:and|or|&) $/i.test(text.slice(first.end, second.start));
  const last = both ? second : first;
  const pronoun = both ? (second.owning ? 'our' : 'we') : first?.owning ? 'my' : 'I';
  // In a group, people are often spoken of by others, and by name.
  const own =
    first && last && speakers.length <= 2 ? text.slice(0, first.start) + pronoun + text.slice(last.end) : text;
  return { named, own, speakers: [...new Set(found.map(({ speaker }) => speaker))].map(({ name }) => termsOf(name)) };
}

function isCalled({ name, nicknames }: Speaker, word: string): boolean {
  const lower = word.toLowerCase();
  return (
    termsOf(word).length > 0 &&
    [...name.split(/[^\p{L}\p{M}]+/u), ...nicknames].some((part) => part.toLowerCase() === lower)
  );
}

/** Mohamed, Muhammad and Muhhamed are one name. Shorter names that differ so, such as Dan and Don, are not. */
function soundsLike({ name }: Speaker, word: string): boolean {
  const sound = (part: string): string =>
    part
      .toLowerCase()
      .replace(/[aeiouy]+(?=.)/g, 'a')
      .replace(/(.)\1/g, '$1');
  return /^\p{Lu}.{5}/u.test(word) && name.split(' ').some((part) => sound(part) === sound(word));
}
