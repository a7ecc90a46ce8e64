/** Turns what a person asserts into facts, each in their own words. */
import type { Span } from '../../../base/spans.ts';
import type { MemoryKind } from '../../../base/vocabulary.ts';
import { AUXILIARIES } from '../english/function-words.ts';
import type { Sentence } from '../english/sentences.ts';
import { isAdverb, skip, spanOf, spelt, type Token, wordAt } from '../english/tokens.ts';
import type { Candidate, Leaning } from '../types.ts';
import { type Assertion, assertionsOf, isDependent, type Part, tokensOf } from './assertions.ts';
import type { Placed, Reading, Referent } from './finding.ts';
import { readInstruction } from './instructions.ts';
import { itemsOf } from './lists.ts';
import { fictionStart, isJoke } from './mood.ts';
import { type Period, periodOf } from './periods.ts';
import { readSentence } from './speech.ts';
import { hasSubstance } from './substance.ts';
import { WORK_THINGS } from './word-classes.ts';
import { said, shown, standAlone, trimmed } from './wording.ts';

/** A fact in its speaker's words, with the findings that index it. */
export interface Stated extends Pick<Candidate, 'text' | 'span' | 'focus' | 'leansOn' | 'cue'>, Period {
  found: Placed[];
  /** Its kind where no finding has one. */
  kind: MemoryKind;
}

const UNDATED = { validFrom: null, validTo: null };
const CORRECTS = /\b(?:i meant?|correction|oops|my (?:bad|mistake)|typo|scratch that|got that wrong|no ,? ?wait)\b/;

/** What the small talk before an assertion says of how it stands to what was known. */
function cueOf(before: readonly Token[], tokens: readonly Token[]): Candidate['cue'] {
  const words = spelt([...before.slice(-8), ...tokens.slice(0, 3)]);
  if (CORRECTS.test(words)) return 'correction';
  if (/\b(?:actually|update|change of plans?)\b/.test(words)) return 'change';
  return /\b(?:also|plus)\b/.test(words) ? 'addition' : null;
}

/** The subject that a clause leaves out, with the auxiliaries that it shares: "I used to" for "…and work at Fiat". */
function subjectFor({ clause, verb, subjects }: Part, lender: Part | undefined): Token[] {
  const [first] = subjects;
  const implied = verb !== null && verb.token !== clause.verb?.token;
  const lent = lender && lender.clause.subject.length > 0 && lender.subjects[0] === first ? lender : undefined;
  const subject =
    lent?.clause.subject ?? (first?.type === 'self' ? said('I') : subjects.flatMap((one) => said(shown(one))));
  const alone = subject.length === 1 && wordAt(subject, 0) === 'i';
  const several = !alone && (subjects.length > 1 || /^(?:we|they)$/.test(wordAt(subject, 0)));
  const [opener, form] = [wordAt(clause.tokens, clause.start), verb?.token.verb?.form];
  if (opener === 'born') return [...subject, ...said(several ? 'were' : 'was')];
  const perfect = lent?.verb?.tense === 'perfect' && verb?.token.tag === 'VBN' && /(?:en|wn|ne)$/.test(opener);
  if (opener === 'been' || perfect) return [...subject, ...said(alone || several ? 'have' : 'has')];
  const state =
    verb &&
    /^(?:to|about|of|for|at|with|by|in|)$/.test(wordAt(clause.tokens, verb.next)) &&
    /^(?:excited|tired|thrilled|exhausted|bored|worried|stressed|scared|married|engaged|pleased|delighted|annoyed|confused|blessed|honou?red|surprised)$/.test(
      opener,
    );
  if (implied || state || (form === 'ing' && !AUXILIARIES.has(opener) && !verb?.shift))
    return [...subject, ...said(alone ? 'am' : several ? 'are' : 'is')];
  const shares = lent?.verb && form === 'base' && (verb?.shift === 'used' || (verb?.negated && !clause.verb?.negated));
  const from = (lent?.clause.start ?? 0) + subject.length;
  return shares
    ? [...subject, ...lent.clause.tokens.slice(from, lent.clause.tokens.indexOf(lent.verb!.token))]
    : subject;
}

/** "my niece Zoë" is a fact of its own, so the clause that she is the subject of only names her. */
function withoutRoles(tokens: readonly Token[], named: readonly Placed[]): Token[] {
  const beside = (token: Token): boolean =>
    named.some(
      ({ span, object }) =>
        span &&
        !named.some((other) => other.object !== object && other.span?.start === span.start) &&
        token.start >= span.start &&
        token.end <= span.end &&
        (token.end <= object.start || token.start >= object.end),
    );
  const kept = tokens.filter((token) => !beside(token));
  return kept.filter(
    (token, index) =>
      !(token.word === ',' && kept[index + 1]?.verb && named.some(({ object }) => object.end === kept[index - 1]?.end)),
  );
}

function leaningsOf(resolved: readonly Referent[]): Leaning[] {
  return resolved.flatMap(({ origin }) => (origin && origin.turn !== null ? [{ ...origin, turn: origin.turn }] : []));
}

/** A rule that holds under a condition is a statement: "if it's dry, I cycle". What would or will follow is not. */
function isAsserted({ main, parts }: Assertion): boolean {
  if (main.mood !== 'unreal') return main.mood === 'asserted';
  const [first] = parts;
  const general = ({ verb }: Part): boolean =>
    !verb || (verb.tense === 'present' && !/^(?:will|would|could)$/.test(verb.modal ?? ''));
  return (
    first !== main &&
    first !== undefined &&
    /^(?:if|unless)$/.test(first.clause.link.at(-1) ?? '') &&
    parts.every(general)
  );
}

function factsOf(
  reading: Reading,
  assertion: Assertion,
  given: readonly Token[],
  lender: Part | undefined,
  named: readonly Placed[],
): Omit<Stated, 'cue'>[] {
  const { main, parts } = assertion;
  const { clause, verb } = main;
  let tokens = trimmed(given);
  const inside = (token: Token | undefined): boolean => token !== undefined && tokens.includes(token);
  const span = spanOf(tokens);
  const hasSubject =
    (clause.subject.length > 0 && verb?.token === clause.verb?.token) ||
    parts.slice(0, parts.indexOf(main)).some((part) => !part.verb && part.subjects.length > 0 && !isDependent(part));
  if (!hasSubject) {
    // "Modified socialism was best", "like a week ago" and "then practise" only look as if they left out "I".
    const inner = clause.tokens.slice(verb?.next).some(({ word }) => /^(?:is|are|was|were)$/.test(word));
    const order =
      verb?.token.verb?.form === 'base' &&
      verb.tense === 'present' &&
      clause.link.at(-1) !== 'and' &&
      clause.link.at(-1) !== 'but';
    const participle =
      verb?.tense === 'past' &&
      /^(?:with|by)$/.test(wordAt(clause.tokens, verb.next)) &&
      !clause.link.includes('and') &&
      clause.link.length > 0;
    const unclear = (lender?.clause.subject.length ?? 0) > 5 && main.subjects[0]?.type !== 'self';
    // "Just like last time" compares, and what "tasted like chalk" is not the speaker.
    const compares =
      verb?.token.word === 'like' &&
      !verb.negated &&
      !/^(?:really|also|do)$/.test(wordAt(clause.tokens, clause.tokens.indexOf(verb.token) - 1));
    const senses =
      /^(?:taste|smell|sound|seem|look)$/.test(verb?.lemma ?? '') && wordAt(clause.tokens, verb?.next ?? 0) === 'like';
    if (
      (participle && main.found.length === 0) ||
      unclear ||
      ((compares || senses) && !lender) ||
      (main.found.length === 0 && (inner || order))
    )
      return [];
    let at = tokens.indexOf(clause.tokens[clause.start]!);
    while (at > 0 && isAdverb(tokens[at - 1])) at -= 1;
    tokens = tokens.toSpliced(Math.max(at, 0), 0, ...subjectFor(main, lender));
  }
  if (!hasSubstance(reading, assertion, tokens)) return [];
  tokens = withoutRoles(tokens, named);

  const found = parts.flatMap((part) => (part === main || !isDependent(part) ? part.found : []));
  const continuing = parts.flatMap((part, index) => {
    const own = part !== main && part.clause.subject.length === 0 && !part.verb?.modal && !isDependent(part);
    const after = parts.slice(0, index).findLast((earlier) => earlier.clause.subject.length > 0) ?? main;
    const simple =
      after.verb?.tense === 'present' &&
      !after.verb.modal &&
      !after.verb.negated &&
      wordAt(after.clause.subject, 0) === 'i';
    const finite = part.clause.tokens[part.clause.start];
    return own && finite && part.verb && (finite.word === 'am' || (simple && part.subjects.length > 0)) ? [finite] : [];
  });
  const times = [
    ...new Set(
      tokens
        .slice(
          0,
          inside(clause.tokens.at(-1)) && parts.slice(parts.indexOf(main) + 1).some((part) => part.verb)
            ? tokens.indexOf(clause.tokens.at(-1)!) + 1
            : undefined,
        )
        .flatMap(({ when }) => when ?? []),
    ),
  ];
  const ofWork = tokens.some(({ word }) => WORK_THINGS.has(word));
  const happened = verb !== null && (verb.tense === 'past' || verb.progressive || verb.modal === 'will');
  const kind = ofWork ? 'PROJECT' : happened ? 'EPISODIC' : 'SEMANTIC';
  // A subject that is a fact of its own stays when this one is erased.
  const shared = named.findLast((one) => one.span && one.span.start <= span.start + 1 && one.span.end < span.end)?.span;
  const focus: Span = {
    start: shared ? (given.find(({ start }) => start >= shared.end)?.start ?? span.start) : span.start,
    end: span.end,
  };
  const items = (verb && itemsOf(tokens, clause.tokens, verb, found)) ?? [{ tokens, found, focus }];
  return items.map((item) => {
    const { text, resolved } = standAlone(reading, item.tokens, continuing);
    const leansOn = leaningsOf([...resolved, ...(hasSubject ? [] : main.subjects)]);
    return {
      text,
      span,
      focus: item.focus,
      found: item.found,
      kind,
      leansOn,
      ...periodOf(item.found, times, verb, reading.at),
    };
  });
}

function statedIn(reading: Reading, sentence: Sentence, isOwn: (token: Token) => boolean): Stated[] {
  const places = new Map(sentence.tokens.map((token, index) => [token, index]));
  const { parts, named } = readSentence(reading, sentence, places, isOwn);
  const plain = { leansOn: [], cue: null, kind: 'SEMANTIC', ...UNDATED } satisfies Partial<Stated>;
  const introduced = named.map((one): Placed => ({ ...one, times: [], subjectMention: null }));
  const stated = named.map(({ words, span, object }, index): Stated => ({
    ...plain,
    text: words,
    span,
    focus: { start: object.start, end: object.end },
    found: introduced.slice(index, index + 1),
  }));

  const assertions = assertionsOf(parts);
  // "If I ask about prices answer in euros" has no comma to show where its main clause starts.
  if (assertions.length === 0 && parts[0] && isDependent(parts[0]))
    assertions.push({ parts, main: { ...parts[0], mood: parts[0].mood === 'quoted' ? 'quoted' : 'asked' } });
  let lender: Part | undefined;
  for (const [index, assertion] of assertions.entries()) {
    const tokens = tokensOf(assertion, sentence.tokens, places);
    const first = places.get(tokens[0]!) ?? 0;
    if (assertion.main.mood === 'quoted' || !tokens.every((token) => isOwn(token) || reading.quoted.has(token)))
      continue;
    // An instruction runs to the end of its sentence, with all its conditions and further orders.
    const rest = sentence.tokens.slice(
      index === 0
        ? skip(
            sentence.tokens,
            0,
            (token) =>
              token.start < (tokens[0]?.start ?? 0) &&
              !/^(?:from|please|going|in|by|if|when|whenever)$/.test(token.word),
          )
        : first,
      first + 81,
    );
    const next = assertions
      .slice(index + 1, index + 6)
      .find(
        ({ main }) =>
          main.mood === 'asked' || (main.clause.subject.length > 0 && wordAt(main.clause.subject, 0) !== 'you'),
      );
    const until = next?.parts[0]?.clause.tokens[0]?.start ?? Infinity;
    const order = readInstruction(
      reading,
      rest.filter(({ start }) => start < until),
    );
    if (order) {
      const span = spanOf(trimmed(rest.filter(({ start }) => start < until)));
      const words = standAlone(reading, [...said('is:'), ...order.words]).text.slice('is: '.length);
      const text = `${shown(reading.self)}'s standing instruction is: ${words}`;
      stated.push({
        ...plain,
        text,
        span,
        focus: span,
        found: [{ ...order.finding, times: [], subjectMention: null }],
      });
      assertions.splice(index + 1, (next ? assertions.indexOf(next) : assertions.length) - index - 1);
    } else if (isAsserted(assertion)) {
      const cue = cueOf(sentence.tokens.slice(Math.max(0, first - 8), first), tokens);
      const near = introduced.filter(
        ({ span }) =>
          span && span.end > (lender?.clause.tokens[0] ?? tokens[0]!).start && span.start < tokens.at(-1)!.end,
      );
      stated.push(...factsOf(reading, assertion, tokens, lender, near).map((fact) => ({ ...fact, cue })));
    }
    if (assertion.main.clause.subject.length > 0) lender = assertion.main;
  }
  const rollsEyes = sentence.tokens.some((token) => token.word === '🙄' || token.word === '😒');
  return rollsEyes ? stated.filter(({ found }) => !found.some(({ relation }) => relation === 'likes')) : stated;
}

/** The facts in one speaker's sentences. `reading` is left knowing whom and what they spoke of. */
export function readSpeech(reading: Reading, sentences: readonly Sentence[]): Stated[] {
  const fiction = fictionStart(sentences);
  const isOwn = (token: Token): boolean => token.start < fiction && !reading.quoted.has(token);
  return sentences.flatMap((sentence, index) => {
    reading.sentence += 1;
    const first = sentence.tokens.find(({ type }) => type === 'word');
    if (first) reading.opening.add(first);
    return sentence.english && !isJoke(sentence, sentences[index + 1]) ? statedIn(reading, sentence, isOwn) : [];
  });
}
