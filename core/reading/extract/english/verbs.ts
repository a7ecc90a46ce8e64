/** Finds a clause's verb, and reads its tense, aspect and polarity. */
import {
  AUXILIARIES,
  BE,
  COORDINATORS,
  DETERMINERS,
  MODALS,
  POSSESSIVES,
  PREPOSITIONS,
  PRONOUNS,
  wordSet,
} from './function-words.ts';
import { numberOf } from './times.ts';
import { isAdverb, isContent, skip, type Token, wordAt } from './tokens.ts';
import { matchWording } from './wordings.ts';

export interface VerbGroup {
  lemma: string;
  /** The main verb, and the index after it. */
  token: Token;
  next: number;
  tense: 'present' | 'past' | 'perfect';
  progressive: boolean;
  negated: boolean;
  modal: string | null;
  /** From "started …ing", "stopped …ing" and "used to". */
  shift: 'began' | 'ended' | 'used' | null;
}

/** Verbs whose object is someone's words or thoughts, which need not be true. */
export const REPORTING = wordSet(`say tell text message write email post tweet claim think believe reckon suppose guess
  assume suspect doubt wonder ask hope wish dream imagine pretend bet hear read joke lie insist swear feel seem sound
  look appear expect worry fear suggest promise deny reply shout`);

const SHIFTS = new Map(Object.entries({ start: 'began', begin: 'began', stop: 'ended', quit: 'ended' } as const));
/** Their past tense looks like their base form, and in chat mostly is the past. */
export const UNCHANGING = wordSet('quit put set cut hit hurt split');

function isAside(token: Token): boolean {
  return isAdverb(token) || token.when !== null || token.word === 'not';
}

function lemmaOf(token: Token): string | undefined {
  return BE.has(token.word) ? 'be' : token.verb?.lemma;
}

/** Reads the verb group at `start`. Null where no verb stands there. */
export function readVerb(tokens: readonly Token[], start: number): VerbGroup | null {
  const group: Omit<VerbGroup, 'lemma' | 'token' | 'next'> = {
    tense: 'present',
    progressive: false,
    negated: false,
    modal: null,
    shift: null,
  };
  let at = start;
  const passAsides = (times = true): void => {
    for (let token = tokens[at]; token; token = tokens[++at]) {
      const pair = `${token.word} ${wordAt(tokens, at + 1)}`;
      if (pair === 'no longer') [group.negated, group.shift] = [true, 'ended'];
      else if (pair === 'no fan') group.negated = true;
      else if (pair === 'kind of' || pair === 'sort of') at += 1;
      else if (!isAside(token) || (token.when && !times)) return;
      else if (/^(?:not|never)$/.test(token.word) && !/ (?:only|just)$/.test(pair)) group.negated = !group.negated;
      else if (/^(?:hardly|rarely|barely|almost|nearly|maybe|perhaps|probably|possibly)$/.test(token.word))
        group.modal = token.word;
    }
  };
  for (let first = true; ; first = false) {
    passAsides();
    const token = tokens[at];
    const lemma = token && (MODALS.has(token.word) ? token.word : lemmaOf(token));
    if (!token || !lemma || token.proper) return null;
    const isPast =
      /^(?:was|were)$/.test(token.word) ||
      (lemma !== 'be' && token.verb?.form === 'past') ||
      UNCHANGING.has(token.word);
    if (first && isPast) group.tense = 'past';
    if (first && token.word === 'been') group.tense = 'perfect';
    if (token.verb?.form === 'ing') group.progressive = true;
    at += 1;
    const ahead = skip(
      tokens,
      at + (wordAt(tokens, at) === 'no' && wordAt(tokens, at + 1) === 'longer' ? 1 : 0),
      isAside,
    );
    const next = tokens[ahead]?.proper ? undefined : tokens[ahead];
    const form = next?.word === 'been' ? 'past' : next?.verb?.form;
    const particle = `${lemma} ${next?.word}`;
    const shift = SHIFTS.get(lemma);
    const done = group.tense !== 'present';
    if (MODALS.has(token.word)) group.modal ??= token.word;
    else if (
      lemma === 'do' &&
      form === 'base' &&
      (group.negated ||
        tokens.slice(at, ahead).some((t) => t.word === 'not') ||
        matchWording(next?.word ?? '', tokens, ahead + 1))
    )
      continue;
    else if (lemma === 'have' && next?.word === 'got' && !tokens[ahead + 1]?.word.endsWith('ed'))
      return (passAsides(), { ...group, lemma: 'have', token: next, next: ahead + 1 });
    else if (
      lemma === 'have' &&
      (form === 'past' || UNCHANGING.has(next?.word ?? '') || /^(?:become|come|run)$/.test(next?.word ?? ''))
    )
      group.tense = isPast ? 'past' : 'perfect';
    else if (lemma === 'be' && form === 'ing' && (ahead + 1 < tokens.length || !next?.adjective)) continue;
    else if (
      /^used?$/.test(token.word) &&
      next?.word === 'to' &&
      (isPast || done || (first && tokens[ahead + 1]?.verb?.form === 'base'))
    )
      [group.shift, at] = ['used', ahead + 1];
    else if (shift && done && form === 'ing') group.shift = shift;
    else if (shift === 'began' && done && next?.word === 'to') [group.shift, at] = [shift, ahead + 1];
    else if (particle === 'give up' && done && tokens[ahead + 1]?.verb?.form === 'ing')
      [group.shift, at] = ['ended', ahead + 1];
    else if (lemma === 'get' && done && form === 'past')
      return { ...group, lemma: 'be', token, next: ahead, shift: 'began' };
    else {
      const main = { lemma, token, next: at };
      if (lemma === 'be') passAsides(false);
      return { ...group, ...main, next: at, progressive: group.progressive && !group.shift };
    }
  }
}

function isFinite(token: Token, plural: boolean): boolean {
  const form = token.verb?.form;
  return form === 'past' || form === (plural ? 'base' : 's') || UNCHANGING.has(token.word);
}

/** How surely the token at `index` is a finite verb: 2 for surely, 1 for possibly, 0 for not. */
export function verbStrength(tokens: readonly Token[], index: number, plural: boolean): 0 | 1 | 2 {
  const [token, next] = [tokens[index], tokens[index + 1]];
  if (!token || token.proper || token.when) return 0;
  if (AUXILIARIES.has(token.word)) return 2;
  if (token.word === 'use' && next?.word === 'to') return 2;
  if (!token.verb || !isFinite(token, plural) || !(isContent(token) || token.word === 'like')) return 0;
  if (!next && /^(?:think|say|believe|know|worry|reckon)$/.test(token.verb.lemma)) return 2;
  if (!next || next.type === 'mark' || COORDINATORS.has(next.word)) return token.noun || token.adjective ? 0 : 1;
  if (AUXILIARIES.has(next.word) || next.word === "'s" || next.word === 'of') return 0;
  const takesObject =
    (numberOf(next.word) !== null && isContent(tokens[index + 2])) ||
    DETERMINERS.has(next.word) ||
    POSSESSIVES.has(next.word) ||
    PRONOUNS.has(next.word);
  if (takesObject || matchWording(token.verb.lemma, tokens, index + 1) || REPORTING.has(token.verb.lemma)) return 2;
  if (token.tags[0] === 'JJ' && token.verb.form === 'base') return 1;
  // "smoked salmon" is a thing, where "moved house" is a deed.
  if (token.verb.form === 'past') return isContent(next) && !next.proper && next.verb?.form !== 'ing' ? 1 : 2;
  return !token.noun || token.tag.startsWith('VB') ? 2 : 1;
}

const LONGEST_SUBJECT = 10;

/** The index of the verb group that follows a subject at `start`, with how sure that is. */
export function findVerb(tokens: readonly Token[], start: number): { index: number; sure: boolean } | null {
  let possible: number | null = null;
  let groupStart: number | null = null;
  let joined = false;
  let noun = tokens[start];
  for (let at = start + 1; at < start + LONGEST_SUBJECT; at += 1) {
    const [before, token] = [tokens[at - 1], tokens[at]];
    if (!token || !before || (token.type === 'mark' && token.word !== '.' && token.word !== '&')) break;
    if (isAside(token) || `${token.word} ${wordAt(tokens, at + 1)}` === 'no longer') {
      if (isContent(before) || before.word === 'i') groupStart ??= at;
      continue;
    }
    const afterNoun =
      groupStart !== null ||
      before.word === 'i' ||
      (at === start + 1 &&
        before.type === 'word' &&
        /^\p{Lu}/u.test(before.text) &&
        !POSSESSIVES.has(before.word) &&
        !DETERMINERS.has(before.word)) ||
      (isContent(before) && before.word !== 'favourite') ||
      (AUXILIARIES.has(token.word) && before.word === 'favourite');
    const plural =
      joined ||
      /^(?:parents|children|kids|people)$/.test(before.word) ||
      (noun !== undefined && noun.noun !== null && noun.noun !== noun.word && !noun.proper);
    const strength = afterNoun
      ? Math.max(verbStrength(tokens, at, false), plural ? verbStrength(tokens, at, true) : 0)
      : 0;
    // In "my favourite love songs are", the auxiliary is the verb.
    const auxiliary = skip(
      tokens.slice(at, at + 3),
      0,
      (next) => isContent(next) && next.noun !== null && !next.proper,
    );
    const outdone =
      auxiliary > 0 &&
      auxiliary < 3 &&
      BE.has(wordAt(tokens, at + auxiliary)) &&
      !REPORTING.has(token.verb?.lemma ?? '');
    if (strength === 2 && !outdone) return { index: groupStart ?? at, sure: true };
    if (strength === 1) possible ??= groupStart ?? at;
    groupStart = null;
    noun = token;
    joined ||= token.word === 'and';
    if (PRONOUNS.has(token.word) && !(token.word === 'i' && before.word === 'and')) break;
    if (possible !== null && (PREPOSITIONS.has(token.word) || DETERMINERS.has(token.word) || token.word === 'and'))
      break;
    if (/^(?:who|which|that|but|or|to)$/.test(token.word)) break;
  }
  return possible === null ? null : { index: possible, sure: false };
}
