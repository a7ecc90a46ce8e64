/** Reads the relations among named things that a passage states outright. */
import { entityKey } from '../../../base/names.ts';
import { ARTICLES, BE, PREPOSITIONS, wordSet } from '../english/function-words.ts';
import type { Sentence } from '../english/sentences.ts';
import { isAdverb, isContent, skip, spanOf, type Token, wordAt } from '../english/tokens.ts';
import { readVerb, REPORTING } from '../english/verbs.ts';
import { matchWording } from '../english/wordings.ts';
import type { Utterance } from '../types.ts';
import { normaliseRelation, snakeCase } from '../vocabulary.ts';
import type { Stated } from './facts.ts';
import type { Placed, Value } from './finding.ts';
import { mentionOf } from './mentions.ts';
import { trimmed } from './wording.ts';

/** The names of a sentence: where each starts, and the index after it. */
export type Names = ReadonlyMap<number, number>;

interface Passage {
  text: string;
  tokens: readonly Token[];
  names: Names;
}

type Link = Pick<Placed, 'relation' | 'object' | 'phase'> & { next: number };

/** "The film", like "it", stands for what the title names. */
const WORKS = wordSet('film movie album song book novel series company band town village city school station game');
const HEDGES = wordSet('not never no if whether allegedly reportedly supposedly rumoured rumored');
const LONGEST = 80;
const KNOWN = { kind: 'KNOWLEDGE', validFrom: null, validTo: null, leansOn: [], cue: null } satisfies Partial<Stated>;

function nameAt({ text, tokens, names }: Passage, index: number): (Value & { next: number }) | null {
  const start = names.has(index)
    ? index
    : skip(tokens.slice(0, index + 2), index, ({ word }) => /^(?:the|["“])$/.test(word));
  const next = names.get(start);
  // In "Warner's rival" or "the Ohio senator", the name is not the thing meant.
  const after = tokens[next ?? 0];
  if (
    next === undefined ||
    after?.word === "'s" ||
    (after?.word === "'" && tokens[next - 1]?.word.endsWith('s')) ||
    (after?.noun && isContent(after) && !after.verb?.form.match(/ing|past/))
  )
    return null;
  const mention = mentionOf(text, tokens.slice(start, next));
  return { ...mention, named: true, next };
}

/** The name at `index`, and any that "and" joins to it. */
function links(passage: Passage, relation: string, index: number, phase: Link['phase'] = 'holds'): Link[] {
  const first = nameAt(passage, index);
  const second = first && wordAt(passage.tokens, first.next) === 'and' ? nameAt(passage, first.next + 1) : null;
  const fragment = second && !second.name.includes(' ') && passage.tokens[second.next - 1]?.tags.length;
  const closes = second && !fragment && !passage.tokens[second.next]?.verb && !/_(?:in|at|to|as)$/.test(relation);
  return [first, closes ? second : null].flatMap((found) => {
    if (!found) return [];
    const { next, ...object } = found;
    return [{ relation, object, phase, next }];
  });
}

/** "directed by X" at `index`, and further participles that "and" joins to it. */
function participles(passage: Passage, index: number, copula: string): Link[] {
  const { tokens } = passage;
  const found: Link[] = [];
  for (
    let at = index, verb = tokens[at];
    (verb?.verb && !verb.proper && !REPORTING.has(verb.verb.lemma)) || verb?.word === 'written';
    verb = tokens[at]
  ) {
    const second =
      wordAt(tokens, at + 1) === 'and' && tokens[at + 2]?.verb?.form === 'past' ? tokens[at + 2] : undefined;
    const after = skip(tokens, at + (second ? 3 : 1), (token) => token.when !== null);
    const preposition = verb.word === 'starring' ? '' : wordAt(tokens, after);
    if (preposition && (verb.verb?.form !== 'past' || !PREPOSITIONS.has(preposition))) break;
    const more = [verb, second].flatMap((token) => {
      if (!token) return [];
      const tense = preposition === 'by' || token.word === 'born' ? 'was' : copula;
      const relation = preposition ? normaliseRelation(`${tense} ${token.word} ${preposition}`) : 'stars';
      // Another name merges two entities, which takes more than "known as the Garden City".
      return relation === 'also_known_as' || relation === 'is_named'
        ? []
        : links(passage, relation, after + (preposition ? 1 : 0));
    });
    found.push(...more);
    const end = more.at(-1)?.next;
    if (end === undefined) break;
    at = skip(tokens, end, (token) => token.word === 'and' || token.word === ',' || token.when !== null);
    if (!tokens.slice(end, at).some((token) => token.word === 'and') && wordAt(tokens, at) !== 'starring') break;
  }
  return found;
}

/** "is the daughter of X", "is a town in X", "is a 1950 film directed by X". */
function description(passage: Passage, index: number, copula: string): Link[] {
  const { tokens } = passage;
  const isParticiple = (at: number): boolean =>
    wordAt(tokens, at) === 'starring' ||
    (tokens[at]?.verb?.form === 'past' &&
      !tokens[at]?.proper &&
      (PREPOSITIONS.has(wordAt(tokens, at + 1)) || wordAt(tokens, at + 1) === 'and'));
  let at = index + 1;
  while (!isParticiple(at) && (isContent(tokens[at]) || tokens[at]?.word === '-')) at += 1;
  const head = tokens[at - 1];
  if (!head?.noun || head.proper || head.verb?.form === 'ing') return [];
  if (wordAt(tokens, at) === ',') at += 1;
  if (isParticiple(at)) return participles(passage, at, copula);
  const preposition = wordAt(tokens, at);
  const ranked = tokens.slice(index, at).some((token) => token.tag === 'JJS');
  const placed = preposition !== 'in' || /location|artifact|group|object|person/.test(head.classes.join());
  if (ranked || !placed || !/^(?:of|in|by|from)$/.test(preposition)) return [];
  const article = tokens[index]?.word === 'the' ? 'the' : /^[aeiou]/.test(head.word) ? 'an' : 'a';
  return links(passage, snakeCase(`${copula} ${article} ${head.word} ${preposition}`), at + 1);
}

function predicate(passage: Passage, index: number): Link[] {
  const { tokens } = passage;
  const verb = readVerb(tokens, index);
  if (
    !verb ||
    verb.negated ||
    verb.modal ||
    verb.shift ||
    verb.progressive ||
    (REPORTING.has(verb.lemma) && verb.lemma !== 'write')
  )
    return [];
  if (verb.lemma === 'be') {
    const copula = verb.tense === 'present' ? 'is' : 'was';
    return ARTICLES.has(wordAt(tokens, verb.next))
      ? description(passage, verb.next, copula)
      : participles(passage, verb.next, copula);
  }
  const match = verb.token.verb?.form === 's' ? matchWording(verb.lemma, tokens, verb.next) : null;
  if (match?.phase === 'holds' && match.relation !== 'also_known_as') return links(passage, match.relation, match.next);
  if (verb.token.verb?.form === 'base' || verb.lemma === 'have') return [];
  const at = skip(tokens, verb.next, (token) => token.when !== null || isAdverb(token));
  const preposition = PREPOSITIONS.has(wordAt(tokens, at)) ? wordAt(tokens, at) : '';
  return links(
    passage,
    snakeCase(`${verb.tense === 'perfect' ? 'has' : ''} ${verb.token.word} ${preposition}`),
    at + (preposition ? 1 : 0),
  );
}

function initials(name: string): string {
  return name.match(/(?<![\p{L}'’])\p{Lu}/gu)?.join('') ?? '';
}

/** "IBM (International Business Machines)" either way round, in any mode that asserts. */
export function abbreviations(text: string, tokens: readonly Token[], names: Names): Stated[] {
  return [...names].flatMap(([start, end]) => {
    const close = wordAt(tokens, end) === '(' ? names.get(end + 1) : undefined;
    if (close === undefined || wordAt(tokens, close) !== ')') return [];
    const [outer, inner] = [mentionOf(text, tokens.slice(start, end)), mentionOf(text, tokens.slice(end + 1, close))];
    const abbreviates = (short: string, long: string): boolean =>
      short.length > 2 && short.replaceAll('.', '') === initials(long) && short !== long;
    if (!abbreviates(outer.name, inner.name) && !abbreviates(inner.name, outer.name)) return [];
    const object = { ...inner, named: true };
    const found = [{ subject: outer.name, relation: 'also_known_as', object, times: [], subjectMention: outer }];
    const span = spanOf(tokens.slice(start, close + 1));
    return [
      {
        ...KNOWN,
        text: `${outer.name} is also known as ${inner.name}`,
        span,
        focus: spanOf(tokens.slice(end + 1, close)),
        found,
      },
    ];
  });
}

/** The index after a subject and the asides that follow it: "(born 1950)", ", a painter,". */
function afterAsides(tokens: readonly Token[], index: number): number {
  let at = index;
  for (const [open, close] of ['()', ',,', '()']) {
    const end = wordAt(tokens, at) === open ? tokens.findIndex((token, next) => next > at && token.word === close) : -1;
    if (end > 0) at = end + 1;
  }
  return at;
}

/** `topic` is whom a pronoun stands for: the title, until a sentence has someone else as its subject. */
export function readProse(utterance: Utterance, sentences: readonly Sentence[], namesOf: readonly Names[]): Stated[] {
  const title = utterance.title?.trim() || null;
  const titleWords = entityKey(title ?? '').split(/[ (),]+/);
  let topic = title;
  return sentences.flatMap((sentence, index) => {
    const tokens = sentence.tokens.slice(0, LONGEST);
    const passage = { text: utterance.text, tokens, names: namesOf[index] ?? new Map<number, number>() };
    if (!sentence.english || sentence.stop.includes('?') || tokens.some((token) => HEDGES.has(token.word))) return [];
    const start = skip(tokens, 0, (token) => token.when !== null || token.type === 'mark');
    const from = start + (wordAt(tokens, start) === 'the' && !passage.names.has(start) ? 1 : 0);
    const end = passage.names.get(from);
    const mention = end === undefined ? null : mentionOf(utterance.text, tokens.slice(from, end));
    const pronoun = from === start ? /^(?:he|she|it)$/.test(wordAt(tokens, from)) : WORKS.has(wordAt(tokens, from));
    // "Curie" in a passage on Marie Curie is her.
    const short =
      mention !== null &&
      entityKey(mention.name)
        .split(' ')
        .every((word) => titleWords.includes(word));
    const subject = mention ? (short ? title : mention.name) : pronoun ? (from > start ? title : topic) : null;
    if (mention) topic = short || index === 0 ? title : null;
    if (!subject) return [];
    const verbAt = afterAsides(tokens, end ?? from + 1);
    const found =
      BE.has(wordAt(tokens, verbAt)) || tokens[verbAt]?.verb || isAdverb(tokens[verbAt])
        ? predicate(passage, verbAt)
        : [];
    const others = found.filter(({ object }) => entityKey(object.name) !== entityKey(subject));
    if (others.length === 0) return [];
    // The clause ends with its sentence, or where another is joined to it.
    const last = tokens.findIndex(({ word }, at) => at >= (found.at(-1)?.next ?? 0) && word === ';');
    const words = trimmed(tokens.slice(verbAt, last < 0 ? undefined : last));
    const span = spanOf([tokens[skip(tokens, 0, ({ type }) => type === 'mark')]!, ...words]);
    const lead = start > 0 ? utterance.text.slice(span.start, tokens[start]?.start) : '';
    const text = `${lead}${subject} ${utterance.text.slice(words[0]?.start, span.end)}`.replace(/\s+/g, ' ');
    const indexed = others.map(({ next, ...link }): Placed => ({
      ...link,
      subject,
      kind: 'KNOWLEDGE',
      loose: true,
      times: [],
      subjectMention: mention,
    }));
    return [{ ...KNOWN, text, span, focus: { start: words[0]?.start ?? span.start, end: span.end }, found: indexed }];
  });
}
