/** The second round of a search: all that the ranking needs to know of a memory, which is none of its text. */
import { query, type Runner } from '../../cypher/index.ts';
import type { Role } from '../base/vocabulary.ts';
import { readTerms, type StoredTerms } from '../ledger/stored-terms.ts';
import type { Reach } from './match.ts';
import type { Embedded } from './scale.ts';

export interface Wanted {
  place: number;
  serial: number;
  withNeighbours: boolean;
}

export interface Card extends StoredTerms {
  id: string;
  place: number;
  serial: number;
  verbatim: boolean;
  /** For a fact, the serial of the turn or passage that it came from. */
  origin: number | null;
  /** Whether it, or some of its words, no longer holds. */
  outdated: boolean;
  /** Each superseded memory that it is or states, with the one that holds now. */
  replacements: [old: number, current: number][];
  /** With the query. Null where either has no vector. */
  cosine: number | null;
  /** Its cosine with questions in general. */
  typicality: number;
  thread: string | null;
  turn: number;
  role: Role | null;
  at: number;
  validFrom: number | null;
  statements: number;
  recalls: number;
  usedAt: number;
  /** Pinned or core. */
  kept: boolean;
  /** Unused for as long as the policy gives its kind. */
  decayed: boolean;
  /** Whether it holds someone else's words in the first person. */
  pasted: boolean;
}

type Maybe<Value> = Value | null;
export type CardRow = [
  id: string,
  place: number,
  serial: number,
  verbatim: boolean,
  origin: Maybe<number>,
  outdated: boolean,
  terms: string,
  cosine: Maybe<number>,
  typicality: Maybe<number>,
  thread: Maybe<string>,
  turn: Maybe<number>,
  role: Maybe<Role>,
  at: string,
  validFrom: Maybe<string>,
  statements: number,
  recalls: Maybe<number>,
  usedAt: string,
  kept: boolean,
  decayed: boolean,
  replacements: Maybe<[number, number][]>,
  pasted: Maybe<boolean>,
];

const cards = query<object, { cards: CardRow[] }>('search/cards');

export async function loadCards(
  db: Runner,
  { spaces, statuses }: Reach,
  embedded: Embedded | null,
  wanted: Wanted[],
): Promise<Card[]> {
  if (wanted.length === 0) return [];
  const rows = wanted.map(({ place, serial, withNeighbours }) => [place, serial, withNeighbours]);
  const [found] = await db.run(cards, {
    spaces,
    statuses,
    vector: embedded?.vector,
    anyQuestion: embedded?.scale.anyQuestion,
    wanted: rows,
  });
  return found!.cards.map(cardOf);
}

export function cardOf(row: CardRow): Card {
  const [id, place, serial, verbatim, origin, outdated, terms, cosine, typicality, thread, turn, role, ...rest] = row;
  const [at, validFrom, statements, recalls, usedAt, kept, decayed, replacements, pasted] = rest;
  return {
    id,
    place,
    serial,
    verbatim,
    origin,
    outdated,
    replacements: replacements ?? [],
    cosine,
    typicality: typicality ?? 0,
    thread,
    turn: turn ?? 0,
    role,
    at: Date.parse(at),
    validFrom: validFrom === null ? null : Date.parse(validFrom),
    statements,
    recalls: recalls ?? 0,
    usedAt: Date.parse(usedAt),
    kept,
    decayed,
    pasted: pasted === true,
    // Last, since V8 gives each object that begins with a spread a shape of its own, which slows all of ranking.
    ...readTerms(terms),
  };
}
