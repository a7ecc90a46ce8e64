/**
 * What a memory gives the indexes. It holds the memory's own visible words alone, so that hiding or erasing a span
 * changes no other memory. It is stored, so a change here needs a reindex.
 */
import { hash } from 'node:crypto';
import { type Manner, mannerOf } from '../base/manner.ts';
import type { Memory } from '../base/records.ts';
import { termsOf } from '../base/terms.ts';

/** What `searchTerms` wrote, read back. */
export interface StoredTerms extends Manner {
  /** Equal for texts that are the same word for word. */
  digest: string;
  speaker: string[];
  title: string[];
  body: string[];
  /** The length of its text. */
  characters: number;
}

export const TOKEN_LENGTH = 8;
const EMBEDDED_CHARACTERS = 1200;
/** An assistant says what its answer is about first, and then goes on at length. Keywords cover the rest. */
const EMBEDDED_OF_AN_ANSWER = 500;

/** A share is stored in so many steps. */
const STEPS = 9;

/** For a head that an older release wrote, until it is drawn again. */
const CHARACTERS_PER_TERM = 11;

/** A term as the index holds it. Each space has tokens of its own, so Lucene never reads another's postings. */
export function tokenOf(space: string, term: string): string {
  return hash('sha1', `${space} ${term}`, 'base64').replace(/[+/]/g, '').slice(0, TOKEN_LENGTH);
}

/** A head that describes the text, then the tokens of the speaker, the title, the text and a fact's relations, in order. */
export function searchTerms({ space, content }: Memory, visibleText: string): string {
  const speaker = termsOf(content?.speaker ?? '');
  const title = termsOf(content?.title ?? '');
  const manner = mannerOf(visibleText);
  const wording = [content?.speaker, content?.title, visibleText.toLowerCase().replace(/\s+/g, ' ').trim()];
  const head = [
    tokenOf(space, JSON.stringify(wording)),
    speaker.length,
    title.length,
    Math.round(manner.asks * STEPS),
    ...[manner.endsAsking, manner.firstPerson, manner.namesTime].map(Number),
    ...[manner.hasNumber, manner.narrates, manner.prefers, manner.instructs].map(Number),
    ...[manner.self, manner.names].map((share) => Math.round(share * STEPS)),
    visibleText.length,
  ];
  const body = termsOf(visibleText);
  // "User moved to Graz" answers "Where do I live?" by its triple.
  const relations = termsOf(content?.triples.map(({ relation }) => relation.replaceAll('_', ' ')).join(' ') ?? '');
  const terms = [...speaker, ...title, ...body, ...new Set(relations.filter((term) => !body.includes(term)))];
  return [head.join(':'), ...terms.map((term) => tokenOf(space, term))].join(' ');
}

export function readTerms(stored: string): StoredTerms {
  const tokens = stored.split(' ');
  const [digest = '', ...numbers] = tokens[0]!.split(':');
  const [speaker = 0, title = 0, asks = 0, endsAsking, firstPerson, namesTime, ...rest] = numbers.map(Number);
  const [hasNumber, narrates, prefers, instructs, self = 0, names = 0, characters] = rest;
  return {
    digest,
    speaker: tokens.slice(1, 1 + speaker),
    title: tokens.slice(1 + speaker, 1 + speaker + title),
    body: tokens.slice(1 + speaker + title),
    characters: characters ?? CHARACTERS_PER_TERM * tokens.length,
    asks: asks / STEPS,
    self: self / STEPS,
    names: names / STEPS,
    endsAsking: endsAsking === 1,
    firstPerson: firstPerson === 1,
    namesTime: namesTime === 1,
    hasNumber: hasNumber === 1,
    narrates: narrates === 1,
    prefers: prefers === 1,
    instructs: instructs === 1,
  };
}

/** A turn is embedded with its speaker and a passage with its title. A fact stands alone. */
export function embeddingText({ state, content }: Memory, visibleText: string): string {
  const heading = state.verbatim ? (content?.title ?? content?.speaker) : null;
  const length = state.role === 'ASSISTANT' ? EMBEDDED_OF_AN_ANSWER : EMBEDDED_CHARACTERS;
  const text = visibleText.trim().slice(0, length).toWellFormed();
  return heading ? `${heading}: ${text}` : text;
}
