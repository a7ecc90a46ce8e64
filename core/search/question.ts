import { isAsking } from '../base/asking.ts';
import { entityKey } from '../base/names.ts';
import { termsOf } from '../base/terms.ts';
import type { Instant } from '../base/vocabulary.ts';
import { type EarlierTurn, type Topic, topicOf } from './follow-up.ts';
import { type Intent, intentOf } from './intent.ts';
import { type Period, readPeriods } from './period.ts';
import { addressed, type Speaker } from './speakers.ts';

/** What a query asks for, as far as its wording shows. */
export interface Question {
  text: string;
  /** What is embedded for it. */
  gist: string;
  /** The terms of the names of the speakers that it names, the first first. */
  speakers: string[][];
  at: number;
  /** Distinct, in order. */
  terms: string[];
  /** How many more it has, which only frame it. */
  framing: number;
  /** Every run of its words that could be an entity's key. */
  names: string[];
  periods: Period[];
  /** The event that it counts from, as in "before I moved". */
  anchor: { side: 'before' | 'after'; terms: string[] } | null;
  tense: 'past' | 'present' | 'now';
  asksWhen: boolean;
  /** Whether it asks for a name, for several things, for a summary, or for help with something that lies ahead. */
  asksName: boolean;
  asksMany: boolean;
  asksSummary: boolean;
  asksHelp: boolean;
  /** Whether it looks back over what was said, so that no instruction governs it. */
  looksBack: boolean;
  /** The terms of what someone in it owns, as in "my sister's husband". They may stand for a name. */
  owned: string[];
  /** Whether it is about the asker, and whether about what the assistant said. */
  aboutSelf: boolean;
  aboutAssistant: boolean;
  /** Whether it asks, where a search for a statement does not. */
  asks: boolean;
  intent: Intent;
  /** For a follow-up. */
  topic: Topic | null;
}

/** A query may be a whole message. Past these limits, its start and its end stand for it. */
const MOST_CHARACTERS = 2000;
const MOST_TERMS = 48;
const MOST_NAME_WORDS = 10;
const MOST_NAMES = 400;

const NOW =
  /\b(?:now|nowadays|currently|current|these days|at the moment|at present|still|latest|most recent(?:ly)?)\b/i;
const PAST =
  /\b(?:did|was|were|had|used to|before|previous(?:ly)?|former(?:ly)?|earlier|originally|initially|old|ago|lived|worked|history)\b/i;
/** Words that frame a question, and would match memories by accident. */
const FRAMING =
  /\b(?:(?:kinds?|types?|sorts?) of|how (?:many|long|often)|tell me|remind me|(?:do|did) (?:you|i|we) (?:know|remember|recall|mention)|(?:across|throughout|in|from) (?:all )?(?:of )?(?:our|my|the) (?:\w+ )?(?:conversations|discussions|sessions|chats)|summary of|summari[sz]e|walk me through|help me|br(?:ought|ing) up|likely|thanks|thank you|now|currently)\b/gi;

const LOOKS_BACK = /\b(?:summar|overview|recap|order in which|over time|throughout|across)/i;
const HELP =
  /\b(?:suggest|recommend|help me|should i|how (?:can|do|could|would) i|(?:can|could) you|tips|advice|ideas)/i;
const MANY =
  /^(?:what|which) (?:\w+ ){0,3}?\w+[^s\W]s (?:does|do|has|have|did|are|were)\b|how many|\b(?:kinds|types|some|both|all)\b/i;

/** What is known besides the question's own words. */
export interface Setting {
  earlier?: readonly EarlierTurn[];
  speakers?: readonly Speaker[];
  /** The zone whose days it counts in. */
  timeZone?: string | null;
}

export function readQuestion(
  query: string,
  at: Instant,
  { earlier = [], speakers = [], timeZone }: Setting = {},
): Question {
  const { named: text, own, speakers: named } = addressed(ends([...query.trim()], MOST_CHARACTERS).join(''), speakers);
  const { periods, rest } = readPeriods(text, at, timeZone);
  const intent = intentOf(text, rest);
  // "Tell me more about her" is a follow-up where there are turns to follow.
  const topic =
    intent === 'subject' || /\b(?:it|that|him|her|them|more)\W*$/i.test(text.slice(-20))
      ? topicOf(text, earlier)
      : null;
  const anchor = periods.length === 0 ? /\b(before|until|after|since) ([^,.?!]+)/i.exec(text) : null;
  const past = PAST.test(text) || periods.some(({ to }) => to < Date.parse(at));
  const terms = termsOf(text.replace(FRAMING, ' '));
  const aboutSelf = /\b(?:i|my|me|mine|myself|we|our)\b/i.test(text);
  return {
    text,
    gist: topic ? `${own} ${topic.words}` : own,
    speakers: named,
    at: Date.parse(at),
    terms: ends([...new Set(terms.length > 0 ? terms : termsOf(text))], MOST_TERMS),
    framing: terms.length > 0 ? termsOf(text).length - terms.length : 0,
    names: namesIn(text),
    periods,
    anchor: anchor && { side: /before|until/i.test(anchor[1]!) ? 'before' : 'after', terms: termsOf(anchor[2]!) },
    tense: NOW.test(text) ? 'now' : past ? 'past' : 'present',
    asksWhen:
      /^\W*when\b|\bhow long\b|\b(?:what|which) (?:year|month|date|day)\b|\bhow many (?:day|week|month|year)s/i.test(
        text,
      ),
    asksName: /\b(?:where|which|who|name)\b/i.test(text),
    asksMany: MANY.test(text),
    asksSummary: /\b(?:summar|recap|overview)/i.test(text),
    asksHelp: HELP.test(text) && !LOOKS_BACK.test(text),
    looksBack: LOOKS_BACK.test(text),
    owned: [...text.matchAll(/(?:\b(?:my|our|his|her|their)|\w['’]s) (?=(\S+))/gi)].flatMap(([, word]) =>
      termsOf(word!),
    ),
    aboutSelf,
    asks: isAsking(text),
    intent: topic ? 'subject' : intent,
    topic,
    aboutAssistant:
      /\b(?:did you|you (?:said|told|gave|wrote|made|\w{3,}ed)|your (?:answer|reply|suggestion|recommendation|advice|explanation)s?|(?:previous|last|earlier) (?:chat|conversation))\b/i.test(
        text,
      ),
  };
}

function ends<Item>(items: Item[], most: number): Item[] {
  return items.length <= most ? items : [...items.slice(0, most / 2), ...items.slice(-most / 2)];
}

function namesIn(text: string): string[] {
  const words = text.split(/\s+/);
  const meaningful = words.map((word) => termsOf(word).length > 0);
  const names = new Set<string>();
  for (let length = 1; length <= MOST_NAME_WORDS; length++) {
    for (let start = 0; start + length <= words.length && names.size < MOST_NAMES; start++) {
      const run = words.slice(start, start + length);
      const edges = [0, length - 1].every((index) => meaningful[start + index] || /^\p{Lu}/u.test(run[index]!));
      if (!edges || !meaningful.slice(start, start + length).includes(true)) continue;
      names.add(entityKey(run.join(' ').replace(/^["“‘'(¿¡]+|["”’'.,;:?!]{1,8}$/g, '')));
    }
  }
  return [...names];
}
