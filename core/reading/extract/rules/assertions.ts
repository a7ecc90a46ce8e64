/** Gathers a sentence's clauses into assertions: a main clause with all that qualifies it. */
import type { Clause } from '../english/clauses.ts';
import {
  AUXILIARIES,
  CHATTER,
  CONDITIONS,
  COORDINATORS,
  FACTUAL_LINKS,
  FOREIGN,
  PREPOSITIONS,
  TIME_LINKS,
} from '../english/function-words.ts';
import { isContent, spelt, type Token, wordAt } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import type { Placed, Referent } from './finding.ts';
import { type Mood, vouches } from './mood.ts';

/** A clause as it was read. */
export interface Part {
  clause: Clause;
  mood: Mood;
  /** With what it leaves out filled in, as in "vegan and allergic to soy". */
  verb: VerbGroup | null;
  subjects: readonly Referent[];
  found: Placed[];
  /** Whether it has an "it" or a "they" that stands for nothing known. */
  points: boolean;
}

export interface Assertion {
  parts: Part[];
  main: Part;
}

interface Group {
  parts: Part[];
  main: Part | null;
}

const ASIDE =
  /^(?:you know|you see|(?:that|it) (?:helps|matters|makes (?:sense|a difference))|you must know|i (?:said|mentioned|told you)(?: before| earlier)?|i guess|i suppose|to be (?:honest|fair)|by the way|for (?:the record|context|reference)|of course|just so you know|thank(?:s| you)(?: for asking)?|you are wondering)$/;

function isRelative(word: string): boolean {
  return word === 'who' || word === 'which';
}

function isFactual(word: string): boolean {
  return FACTUAL_LINKS.has(word) || word === 'since' || word === 'as';
}

function isCondition(word: string): boolean {
  return CONDITIONS.has(word) || TIME_LINKS.has(word) || /^(?:once|until|till|before|after)$/.test(word);
}

/** Whether it hangs on another clause. */
export function isDependent({ clause: { link }, verb }: Part): boolean {
  if (link.at(-1) === 'then') return false;
  const purpose = link.at(-1) === 'so' && /^(?:can|could)$/.test(verb?.modal ?? '');
  return (
    purpose ||
    link.some((word) => isCondition(word) || isFactual(word) || isRelative(word) || word === 'that') ||
    link.at(-1) === 'like'
  );
}

function hasPause({ link }: Clause): boolean {
  return link.some((word) => !/^\p{L}/u.test(word));
}

function isChatter({ clause: { tokens, link } }: Part): boolean {
  if (tokens.every((token) => token.type === 'mark' || CHATTER.has(token.word))) return true;
  return (
    link.length > 0 &&
    tokens.length < 6 &&
    (/^(?:like|as)$/.test(link.at(-1) ?? '') || !/^i (?:said|men|told)/.test(spelt(tokens))) &&
    ASIDE.test(spelt(tokens))
  );
}

/** "At night," and "to stay fit," bear on what follows. "Big news," and "Hey Mel," do not. */
function qualifies(part: Part): boolean {
  const { tokens, link } = part.clause;
  const [first] = tokens;
  return (
    isDependent(part) ||
    link.includes('as') ||
    tokens.some(
      ({ when, word }) =>
        when !== null ||
        /^(?:sometimes|usually|often|only|recently|maybe|perhaps|hopefully|ideally|someday)$/.test(word),
    ) ||
    PREPOSITIONS.has(first?.word ?? '')
  );
}

/** "…but I'm not": it repeats the clause before without its words. */
function isElliptical({ clause: { tokens }, verb }: Part): boolean {
  return (
    verb !== null &&
    AUXILIARIES.has(verb.token.word) &&
    !tokens.slice(verb.next).some((token) => isContent(token) || token.when)
  );
}

/** "I vlog daily": a clause all the same, though the dictionary lacks its verb. */
function isUnparsed({ verb, clause: { tokens, start } }: Part): boolean {
  return (
    !verb &&
    wordAt(tokens, start) === 'i' &&
    isContent(tokens[start + 1]) &&
    tokens.length > start + 2 &&
    !tokens.some(({ word }) => FOREIGN.has(word))
  );
}

/** Whether a clause with no subject has a finite verb of its own: "teaches chemistry | and coaches netball". */
function isFinite({ clause, verb, subjects }: Part, before: Part, main: Part): boolean {
  const [form, earlier] = [verb?.token.verb?.form, before.verb];
  if (!verb || subjects.length === 0 || !earlier || before !== main) return false;
  if (
    form === 'base' &&
    before.clause.tokens.some(({ word }, at, all) => word === 'to' && all[at + 1]?.verb?.form === 'base')
  )
    return false;
  if (AUXILIARIES.has(wordAt(clause.tokens, clause.start)) && form !== 'base') return true;
  if (verb.modal || verb.progressive || earlier.modal || earlier.progressive || earlier.tense !== verb.tense)
    return false;
  return form !== 'past' || (earlier.token.verb?.form === 'past' && earlier.lemma !== 'be');
}

/** Whether a clause starts an assertion of its own, after a group that has its main clause. */
function opens(part: Part, { main, parts }: Group): boolean {
  const { clause, verb, found, mood } = part;
  const { link } = clause;
  const before = parts.at(-1);
  if (!main || !before) return false;
  if (link.includes('(')) return found.length > 0 || mood === 'asked';
  if (isDependent(part)) {
    const [first = ''] = link;
    if (link.some(isCondition)) return !isCondition(first) && !link.includes('that');
    // "…, and since it was cheap, I…" leads up to what follows.
    if (link.includes('and') && /^(?:since|because|as)$/.test(link.at(-1) ?? '') && found.length === 0) return true;
    if (before === main && link.includes('that') && vouches(before.clause)) return mood === 'asserted';
    const standsAlone =
      mood === 'asserted' &&
      (found.length > 0 ||
        (link.some(isFactual) &&
          (main.mood !== 'asserted' || main.subjects.length === 0) &&
          /^(?:i|we|my|our)$/.test(wordAt(clause.subject, 0)) &&
          (verb?.tense !== 'past' || !link.includes('since'))));
    return standsAlone && (link.some(isFactual) || link.some(isRelative));
  }
  if (mood === 'asked' && main.mood !== 'asked') return link.length > 0 && (hasPause(clause) || !isDependent(before));
  if (!verb)
    return clause.subject.length > 0 && (link.includes(';') || /^(?:please|any)$/.test(wordAt(clause.tokens, 0)));
  // With nothing between them, the second clause is mostly a part of the first: "the film | I saw".
  if (link.length === 0) {
    if (
      /^(?:time|moment|day|way|as)$/.test(before.clause.tokens.at(-1)?.word ?? '') &&
      !before.clause.tokens.at(-1)?.when
    )
      return false;
    const complete =
      found.some(({ loose }) => !loose) || (before.found.length > 0 && before.clause.tokens.at(-1)?.proper);
    return mood === 'asserted' && ((before === main && vouches(before.clause)) || Boolean(complete));
  }
  if (link.includes('or') && found.length === 0) return false;
  if (isElliptical(part) && clause.subject.length > 0 && main.mood === 'asserted') return false;
  if (mood === 'unreal' && before.mood === 'unreal' && !hasPause(clause)) return false;
  if (part.points && main.mood === 'asserted' && main.subjects.length > 0)
    return main.found.length > 0 && found.length === 0 && !link.includes('but') && clause.subject.length > 0;
  if (clause.subject.length > 0 && verb.token === clause.verb?.token) return true;
  return (
    found.length > 0 ||
    isFinite(part, before, main) ||
    (part.subjects.length === 0 && hasPause(clause) && verb.token.verb?.form === 'base' && !link.includes('and'))
  );
}

/** Whether a clause is the main one of a group that has only what leads up to it. */
function completes(part: Part, { parts }: Group): boolean {
  if (isDependent(part) || !(part.verb ?? (part.mood === 'asked' || isUnparsed(part)))) return false;
  const hanging = parts.some((earlier) => earlier.verb && isDependent(earlier));
  return !hanging || hasPause(part.clause) || !part.clause.link.some((word) => COORDINATORS.has(word));
}

export function assertionsOf(parts: readonly Part[]): Assertion[] {
  const groups: Group[] = [];
  for (const part of parts) {
    if (isChatter(part)) continue;
    const { link } = part.clause;
    const last = groups.at(-1);
    const stranded =
      last && !last.main && groups.length > 1 && hasPause(part.clause) && link.some((word) => COORDINATORS.has(word));
    const apart =
      isDependent(part) &&
      part.mood === 'asserted' &&
      !link.some(isCondition) &&
      (part.found.length > 0 || Boolean(last?.main));
    if (!last || stranded || opens(part, last) || (apart && !last.main)) {
      groups.push({ parts: [part], main: apart || completes(part, { parts: [], main: null }) ? part : null });
      continue;
    }
    if (!last.main && completes(part, last)) {
      last.main = part;
      const ownSubject =
        part.clause.subject.length > 0 ||
        part.mood === 'asked' ||
        !last.parts.some(({ clause }) => clause.link.some(isRelative));
      const greets = CHATTER.has(wordAt(last.parts[0]?.clause.tokens ?? [], 0));
      const bearing = last.parts.findIndex(qualifies);
      if (ownSubject && (link.length > 0 || greets)) last.parts.splice(0, bearing < 0 ? Infinity : bearing);
    }
    last.parts.push(part);
  }
  const assertions: Assertion[] = [];
  for (const { parts: own, main } of groups) {
    if (main) assertions.push({ parts: own, main });
    // What leads up to nothing qualifies the assertion before it: "I cycle, unless it rains".
    else if (own[0] && isDependent(own[0])) for (const part of own) assertions.at(-1)?.parts.push(part);
  }
  return assertions;
}

/** An assertion's tokens, with the words that join its clauses and those that open a dependent one. */
export function tokensOf(
  { parts, main }: Assertion,
  sentence: readonly Token[],
  places: ReadonlyMap<Token, number>,
): Token[] {
  const tokens = parts.flatMap((part, index) => {
    const { clause } = part;
    const first = places.get(clause.tokens[0]!) ?? 0;
    const link = sentence.slice(Math.max(0, first - clause.link.length), first);
    if (index > 0) return [...link, ...clause.tokens];
    const opener = part === main ? -1 : link.findIndex(({ word }) => isCondition(word) || isFactual(word));
    return [...(opener < 0 ? [] : link.slice(opener)), ...clause.tokens];
  });
  const after = sentence[(places.get(tokens.at(-1)!) ?? 0) + 1];
  const unclosed = tokens.findLast(({ word }) => /^[()[\]{}]$/.test(word));
  return after && /^[)\]}]$/.test(after.word) && /^[([{]$/.test(unclosed?.word ?? '') ? [...tokens, after] : tokens;
}
