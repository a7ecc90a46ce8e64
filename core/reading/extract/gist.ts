/** What a fact's text says, in the form in which two facts are compared. It needs nothing but the text. */
import type { Triple } from '../../base/records.ts';
import { termsOf } from '../../base/terms.ts';
import { type Clause, clausesOf } from './english/clauses.ts';
import { CONDITIONS, FACTUAL_LINKS, PREPOSITIONS, TIME_LINKS, wordSet } from './english/function-words.ts';
import { sentencesOf } from './english/sentences.ts';
import { type Sort, sortOf } from './english/sorts.ts';
import { numberOf } from './english/times.ts';
import { isAdverb, isContent, skip, spelt, type Token, wordAt } from './english/tokens.ts';
import { REPORTING } from './english/verbs.ts';
import { relations, roles } from './relations.ts';

export interface Word {
  stem: string;
  /** As it was written, in lower case. */
  word: string;
  sort: Sort | null;
  /** The preposition whose phrase it is in; empty in a direct object. */
  after: string;
  /** The article or possessive of its phrase. */
  determiner: string;
}

export interface Gist {
  /** The stems of the subject; "self" for the speaker. */
  subject: string[];
  /** Whether the subject is a person, who may do a thing in several ways at once. */
  personal: boolean;
  verb: string;
  /** Whether it says how things are, in one main clause and with no doubt, rather than what happened. */
  lasting: boolean;
  negated: boolean;
  /** Whether a condition, a doubt or a report keeps its words from holding by themselves. */
  hedged: boolean;
  /** The words after the verb, less any reason given. The first phrase among them is the `object`. */
  words: Word[];
  object: Word[];
  /** Every word that counts, in order. */
  all: string[];
  /** The words that say when or what for it holds: "at lunch", "for analytics". `occasions` are those that recur. */
  limits: string[];
  occasions: string[];
  /** What it names as left behind: "from Leeds", "instead of Jest". */
  left: Word[];
  /** "now" and "instead" say that something has changed, and "too" that nothing has. */
  cue: 'change' | 'correction' | 'addition' | null;
  /** Whether it counts from the day that it was said: "yesterday". */
  relative: boolean;
  /** Whether it tells of a change that is done: "sold", "has been moved". `deed` is that verb, with its particle. */
  deed: string | null;
}

/** They colour a statement and add nothing to it. */
const COLOUR =
  wordSet(`really very so quite absolutely totally definitely truly just still currently now nowadays actually also
  too again instead anymore longer big huge massive lot new`);
/** Small words that change what is said. */
const BINDING =
  wordSet(`only except without before after until since over under than near outside if unless when whenever
  always never sometimes usually often rarely much almost alone every each more most less or`);
const FREQUENCY = wordSet('always often usually much sometimes');
const LONGEST = 1_000;
const NO_CLOCK = { at: '2000-06-15T00:00:00.000Z' };

function stemOf({ word, type }: Token): string {
  const number = numberOf(word);
  if (number !== null || type === 'number') return String(number ?? word.replace('−', '-').replace(/,(?=\d{3})/g, ''));
  return termsOf(roles.get(word)?.word ?? word).join('') || word;
}

function counts(token: Token): boolean {
  if (token.when?.role === 'now' || COLOUR.has(token.word)) return false;
  const timely =
    token.when !== null &&
    token.type !== 'mark' &&
    !PREPOSITIONS.has(token.word) &&
    !/^(?:the|an?|every|each)$/.test(token.word);
  return isContent(token) || timely;
}

/** The text as its speaker might have said it, whose subject the grammar knows. */
function inFirstPerson(text: string, speaker: string | null): string {
  const name = (speaker?.trim() || 'user').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const self = new RegExp(
    String.raw`(?<![\p{L}\p{N}])(?<!\b(?:the|an?|each|per) )${name}(?:(['’]s)|( and others))?(?![\p{L}\p{N}])`,
    'giu',
  );
  return text.replace(self, (_, owns, several) => (owns ? 'my' : several ? 'we' : 'I'));
}

function wordsAfter(tokens: readonly Token[], from: number): Word[] {
  const words: Word[] = [];
  let [after, determiner] = ['', ''];
  for (const [index, token] of tokens.entries()) {
    if (index < from) continue;
    const { word } = token;
    const pair = `${word} ${wordAt(tokens, index + 1)}`;
    if (token.when?.role === 'now') continue;
    if (pair === 'instead of' || pair === 'rather than' || (word === 'not' && words.length > 0)) after = 'instead of';
    else if (after === 'instead of' && PREPOSITIONS.has(word) && wordAt(tokens, index - 1) !== words.at(-1)?.word)
      continue;
    else if (
      (PREPOSITIONS.has(word) && word !== 'of') ||
      CONDITIONS.has(word) ||
      TIME_LINKS.has(word) ||
      /^(?:every|each)$/.test(word)
    )
      [after, determiner] = [word, ''];
    else if (/^(?:an?|the|my|their|his|her|some|another)$/.test(word)) determiner = word;
    else if (counts(token))
      words.push({
        stem: stemOf(token),
        word,
        sort: sortOf(tokens, index),
        after: token.when && after === '' ? 'when' : after,
        determiner,
      });
  }
  return words;
}

function deedOf({ tokens, verb }: Clause): { deed: string; next: number } | null {
  if (!verb || verb.negated || verb.modal || (verb.shift && verb.lemma !== 'be')) return null;
  if (verb.lemma === 'be' && /^(?:up|down) to \d/.test(spelt(tokens.slice(verb.next, verb.next + 3))))
    return { deed: 'go up', next: verb.next + 1 };
  const passive =
    /^(?:be|get)$/.test(verb.lemma) && tokens[verb.next]?.verb?.form === 'past'
      ? tokens[verb.next]?.verb?.lemma
      : undefined;
  const ongoing = verb.progressive && /^(?:switch|replace|drop|cancel)$/.test(verb.lemma);
  if (verb.tense === 'present' && !ongoing && !/^cancel$/.test(passive ?? '')) return null;
  const from = verb.next + (passive ? 1 : 0);
  const particle = /^(?:rid of|up|away|out|off|down|back|in(?= (?:the|my|their)))\b/.exec(
    spelt(tokens.slice(from, from + 2)),
  )?.[0];
  return {
    deed: [passive ?? verb.lemma, particle].filter(Boolean).join(' '),
    next: from + (particle?.split(' ').length ?? 0),
  };
}

export function gistOf(text: string, speaker: string | null): Gist {
  const sentences = text.length > LONGEST ? [] : sentencesOf(inFirstPerson(text, speaker), NO_CLOCK);
  const whole = sentences.flatMap(({ tokens }) => tokens);
  const clauses = sentences.length === 1 && sentences[0]?.english ? clausesOf(whole) : [];
  const isDependent = ({ link }: Clause): boolean =>
    link.some(
      (word) =>
        CONDITIONS.has(word) ||
        TIME_LINKS.has(word) ||
        FACTUAL_LINKS.has(word) ||
        /^(?:who|which|that|since|as|so|until|before|after)$/.test(word),
    );
  const mains = clauses.filter((clause) => clause.verb && !isDependent(clause));
  const [main] = mains;
  const verb = main?.verb;
  const reason = clauses.find(
    ({ link }) =>
      link.some((word) => FACTUAL_LINKS.has(word) || /^(?:which|so|since|as)$/.test(word)) && link.length > 0,
  );
  const stated =
    reason?.verb && reason !== clauses[0]
      ? whole.slice(0, whole.indexOf(reason.tokens[0]!) - reason.link.length)
      : whole;
  const said = ` ${spelt(whole)} `;
  const deed = main && deedOf(main);
  const first = main ? whole.indexOf(main.tokens[0]!) : 0;
  const start = first + (main?.start ?? 0);
  // In "is hosted on", the participle is the verb.
  const participle =
    !deed &&
    verb?.lemma === 'be' &&
    PREPOSITIONS.has(wordAt(whole, first + verb.next + 1)) &&
    whole[first + verb.next]?.verb?.form === 'past'
      ? whole[first + verb.next]
      : undefined;
  const from = first + (deed?.next ?? (verb?.next ?? 0) + (participle ? 1 : 0));
  const lead = wordsAfter(stated.slice(0, start), 0).map((word) => ({ ...word, after: word.after || 'when' }));
  const rest = wordsAfter(stated, from);
  const left = rest.filter(({ after }) => after === 'instead of' || (after === 'from' && deed));
  const words = [...rest.filter((word) => word.after !== 'instead of'), ...lead];
  const [opening] = words;
  const object =
    opening && !lead.includes(opening) && !/^(?:when|every|each)$/.test(opening.after)
      ? words.slice(0, words.findIndex(({ after }) => after !== opening.after) >>> 0)
      : [];

  const recurs = new Set(
    stated
      .filter(({ when, word }) => when?.role === 'habit' && !/^(?:living|fun|time)$/.test(word))
      .map(({ word }) => word),
  );
  const dated = new Set(stated.filter(({ when }) => when && when.role !== 'habit').map(({ word }) => word));
  const beyond = words.filter(
    (word) =>
      (!object.includes(word) || recurs.has(word.word)) &&
      !dated.has(word.word) &&
      !/^(?:from|to|since|as|)$/.test(word.after) &&
      !/^(?:living|good|fun|time)$/.test(word.word),
  );
  const occasional = ({ word, after }: Word): boolean =>
    recurs.has(word) ||
    /^(?:during|when|whenever|while|if|unless|every|each)$/.test(after) ||
    (after === 'for' && !deed) ||
    (after !== 'for' && /^(?:work|home|night|summer|winter|week|weekend|term)$/.test(word));
  const frequency = stated.filter(({ word }) => FREQUENCY.has(word)).map(({ word }) => word);

  const subject = main?.subject ?? [];
  const self = subject.length === 1 && /^(?:i|we)$/.test(wordAt(subject, 0));
  const head = subject.at(-1);
  const reported =
    verb !== undefined &&
    verb !== null &&
    REPORTING.has(verb.lemma) &&
    clauses.filter((clause) => clause.verb).length > 1;
  const hedged = !verb || reported || (verb.modal !== null && verb.modal !== 'can') || / (?:if|unless|or) /.test(said);
  const role = whole.slice(
    start,
    skip(whole, start, (token) => subject.includes(token) || isAdverb(token)),
  );
  return {
    subject: self ? ['self'] : wordAt(subject, 0) === 'there' ? ['there'] : role.filter(counts).map(stemOf),
    personal:
      self ||
      roles.has(head?.noun ?? head?.word ?? '') ||
      (subject.length < 3 &&
        subject.every((token) => /^\p{Lu}/u.test(token.text) && token.tags.length === 0) &&
        !/^(?:be|run|cost|open|close|start|end|expire)$/.test(verb?.lemma ?? '')),
    verb:
      participle && !/^(?:scheduled|set|planned)$/.test(participle.word)
        ? `be ${participle.word}`
        : (verb?.lemma ?? ''),
    lasting:
      mains.length === 1 &&
      !hedged &&
      !deed &&
      (verb?.tense === 'present' || verb?.shift === 'ended' || (verb?.tense === 'perfect' && verb.progressive)),
    negated: verb
      ? verb.negated !== (verb.shift === 'ended' && !/ longer /.test(said))
      : / (?:not|never|no) /.test(said),
    hedged,
    words,
    object,
    all:
      text.length > LONGEST
        ? termsOf(text)
        : whole.flatMap((token) =>
            token === verb?.token
              ? [verb.lemma]
              : BINDING.has(token.word)
                ? [token.word]
                : counts(token) && !(token.verb && /^(?:used?|been|got)$/.test(token.word) && verb)
                  ? [stemOf(token)]
                  : [],
          ),
    limits: [...beyond.map(({ stem }) => stem), ...frequency],
    occasions: beyond.filter(occasional).map(({ stem }) => stem),
    left,
    cue: / (?:instead|rather than) /.test(said)
      ? 'correction'
      : / (?:also|too|as well|another|second) /.test(said)
        ? 'addition'
        : / (?:now|nowadays|actually|any ?more|new) /.test(said) || whole.some(({ when }) => when?.role === 'now')
          ? 'change'
          : null,
    relative:
      / (?:yesterday|today|tonight|tomorrow|ago|(?:last|this|next) (?:\w+day|week|weekend|month|year|morning|afternoon|evening|night)) /.test(
        said,
      ),
    deed: mains.length >= 1 ? (deed?.deed ?? null) : null,
  };
}

/** Facts that may repeat or replace each other have one topic: a thing, or what a person does. */
export function topicOf({ subject, personal, verb }: Gist): string | null {
  return subject.length === 0 ? null : `${subject.join(' ')}${personal ? `/${verb}` : ''}`;
}

const WORDED = new Map<string, Set<string>>();
/** A listed wording that says more than its relation does. */
const TELLING = wordSet('near outside intern teach rent fluent');

function wordingsOf(relation: string): Set<string> {
  const listed = relations.get(relation);
  const known = WORDED.get(relation);
  if (known) return known;
  const { holds = [], begins = [], ends = [], nouns = [] } = listed ?? {};
  const words = [
    ...holds,
    ...begins,
    ...ends,
    ...nouns,
    relation.replaceAll('_', ' '),
    'be have call name year old standing instruction',
  ]
    .join(' ')
    .split(' ');
  const stems = new Set(words.filter((word) => !TELLING.has(word)).flatMap((word) => [word, ...termsOf(word)]));
  if (listed) WORDED.set(relation, stems);
  return stems;
}

/** The words of a fact that its triples do not stand for. */
export function beyondTriples({ all, verb }: Gist, triples: readonly Triple[]): string[] {
  const named = new Set(
    triples.flatMap(({ subject, object }) => [...termsOf(`${subject} ${object}`), ...object.toLowerCase().split(' ')]),
  );
  const isWorded = (stem: string): boolean =>
    triples.some(
      ({ relation }) =>
        wordingsOf(relation).has(stem) ||
        (stem === verb && termsOf(verb).every((term) => wordingsOf(relation).has(term))),
    );
  return all.filter((stem) => stem !== 'never' && !named.has(stem) && !isWorded(stem));
}
