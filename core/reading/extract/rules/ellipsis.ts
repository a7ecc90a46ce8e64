/** Supplies what a clause leaves out: its subject, its "am", or what it shares with the clause before. */
import type { Clause } from '../english/clauses.ts';
import { wordSet } from '../english/function-words.ts';
import { isName, readPhrase } from '../english/phrases.ts';
import { spelt, type Token, wordAt } from '../english/tokens.ts';
import type { VerbGroup } from '../english/verbs.ts';
import { matchWording } from '../english/wordings.ts';
import { relations } from '../relations.ts';
import { type Finding, phraseValue, type Placed, type Reading, type Referent } from './finding.ts';
import { canBeName } from './roles.ts';
import { DIETS } from './word-classes.ts';

/** What one clause hands to the next in its sentence. */
export interface Thread {
  /** Null before the first clause, and empty where the subject could not be told. */
  subjects: Referent[] | null;
  verb: VerbGroup | null;
  /** Whether the last clause ended in an infinitive, which a bare verb would go on with: "to move and work". */
  infinitive: boolean;
  /** The last one named, for "who" and "which". */
  latest: Referent | null;
  /** What the last clause denied, which "it's X" puts right. */
  denied: Placed | null;
}

/** With no subject, a verb in its base form is mostly an order. These relations are not ordered. */
const STATES = wordSet('likes dislikes prefers lives_in works_at works_as speaks');
const DENIABLE = wordSet('eats drinks has');
const NEEDS_NO_VERB = /^be (?:allergic to|intolerant to|fan of|based in|born in|obsessed with)$/;
const BARE_DENIAL = /^i (?:am|do) not(?: really| anymore| now| actually| after all)?$/;

function relationOf(verb: VerbGroup, tokens: readonly Token[]): string {
  return matchWording(verb.lemma, tokens, verb.next)?.relation ?? '';
}

/** Whether a clause that opens with its verb leaves out "I". */
function leavesOutSelf({ tokens, start }: Clause, verb: VerbGroup): boolean {
  const auxiliary = /^(?:am|have)$/.test(wordAt(tokens, start)) && tokens[start] !== verb.token;
  if (verb.tense !== 'present' || verb.shift || verb.modal === 'can' || auxiliary) return true;
  if (verb.lemma === 'be') return verb.token.word === 'am';
  const match = matchWording(verb.lemma, tokens, verb.next);
  const form = verb.token.verb?.form;
  if (!match || form === 's') return false;
  if (form === 'ing') {
    const now = tokens.some(({ word, when }) => /^(?:now|currently|still)$/.test(word) || when !== null);
    return now && (relations.get(match.relation)?.ongoing ?? false);
  }
  // "love the new title" praises what was just shown.
  const praise = match.relation.endsWith('likes') && readPhrase(tokens, match.next)?.determiner === 'the';
  const order = /^(?:enjoy|speak)$/.test(verb.lemma) && start === 0;
  return !praise && !order && (STATES.has(match.relation) || (verb.negated && DENIABLE.has(match.relation)));
}

/** The "am" that "allergic to nuts", "vegan here" and "now at Fiat" leave out. */
export function impliedCopula({ tokens, start }: Clause): VerbGroup | null {
  const negated = wordAt(tokens, start) === 'not';
  const next = start + (negated ? 1 : 0);
  const [token, after] = [tokens[next], tokens[next + 1]];
  if (!token) return null;
  const words = matchWording('be', tokens, next)?.words ?? '';
  const has = (wanted: string): boolean => tokens.some(({ word }) => word === wanted);
  const implied =
    NEEDS_NO_VERB.test(words) ||
    token.word === 'born' ||
    (words === 'be into' && negated) ||
    (words === 'be from' && has('originally')) ||
    (DIETS.has(token.word) && (after?.word === 'here' || after?.when?.role === 'since')) ||
    (/^(?:at|in|with)$/.test(token.word) && has('now'));
  if (!implied) return null;
  return { lemma: 'be', token, next, tense: 'present', progressive: false, negated, modal: null, shift: null };
}

/** In "I used to live in Rome and work at Fiat", the second verb shares the first one's "used to". */
export function sharedVerb({ tokens, link }: Clause, verb: VerbGroup, thread: Thread): VerbGroup {
  const before = thread.verb;
  const bare = verb.token === tokens[0] && verb.token.verb?.form === 'base' && verb.tense === 'present';
  const shares = before !== null && bare && /^(?:and|or)$/.test(link.at(-1) ?? '');
  const continued = shares && thread.infinitive;
  const opensInfinitive = (token: Token, index: number): boolean =>
    index > verb.next && wordAt(tokens, index - 1) === 'to' && token.verb?.form === 'base' && !token.proper;
  thread.infinitive = continued || (verb.lemma !== 'move' && verb.lemma !== 'be' && tokens.some(opensInfinitive));
  if (!shares) return verb;
  const otherTense = (before.tense !== 'present' || before.progressive) && !before.shift;
  const unsure = continued || (otherTense && !STATES.has(relationOf(verb, tokens)));
  return {
    ...verb,
    modal: unsure ? 'would' : before.modal === 'can' ? null : before.modal,
    shift: before.shift === 'used' ? 'used' : null,
    negated: link.includes('or') && before.negated,
  };
}

/** Whose a clause without a subject is: the last clause's subjects', the speaker's, or nobody's. */
export function missingSubjects(clause: Clause, verb: VerbGroup, thread: Thread, self: Referent): Referent[] {
  const { subjects } = thread;
  const form = verb.token.verb?.form;
  const ofSelf = subjects?.[0]?.type === 'self';
  const agrees = ofSelf
    ? form !== 's' && verb.token.word !== 'is'
    : form !== 'base' || thread.verb?.token.verb?.form !== 's';
  const joined = thread.verb
    ? !ofSelf || clause.link.some((word) => word === 'and' || word === 'but')
    : subjects?.length;
  if (subjects && agrees && joined) return subjects;
  // In "the owners took notice and started to sell", it is whoever they are.
  if (subjects && !ofSelf && thread.verb && clause.link.some((word) => word === 'and' || word === 'but')) return [];
  const listed =
    ofSelf &&
    form === 'base' &&
    relationOf(verb, clause.tokens) !== '' &&
    !/^(?:do|use|have|go|visit)$/.test(verb.lemma);
  const implied = verb.token !== clause.verb?.token;
  return implied || listed || leavesOutSelf(clause, verb) ? [self] : [];
}

/** "…but I'm not" and "…but I don't anymore" deny the clause before, which is read again in that light. */
export function withDenial(clause: Clause, before: Clause | undefined): Clause {
  const verb = before?.verb;
  if (!before || !verb || verb.negated || verb.modal || wordAt(before.subject, 0) !== 'i') return clause;
  if (!BARE_DENIAL.test(spelt(clause.tokens.slice(clause.start)))) return clause;
  const tokens = [...before.tokens, ...clause.tokens];
  return { ...before, tokens, verb: { ...verb, tense: 'present', shift: null, negated: true } };
}

/** "My name isn't Tom, it's Tim." */
export function correction(reading: Reading, clause: Clause, verb: VerbGroup, denied: Finding): Finding[] {
  const right =
    verb.lemma === 'be' && !verb.negated && wordAt(clause.subject, 0) === 'it'
      ? readPhrase(clause.tokens, verb.next)
      : null;
  if (!right) return [];
  const { subject, relation, object } = denied;
  const fits = object.named
    ? isName(right) || canBeName(right.head)
    : !right.determiner && (right.head.noun !== null || !right.head.adjective);
  return fits ? [{ subject, relation, object: phraseValue(reading, right, object.named), phase: 'began' }] : [];
}

/** "Arun and I broke up" ends what "I broke up with Arun" does. */
export function parting({ tokens }: Clause, verb: VerbGroup, subjects: readonly Referent[], self: Referent): Finding[] {
  const other = subjects.length === 2 && subjects.includes(self) ? subjects.find((one) => one !== self) : undefined;
  if (!other?.mention || verb.negated || verb.modal) return [];
  const words = spelt(tokens.slice(verb.next - 1, verb.next + 1));
  const divorced = words.includes('divorced');
  if (!divorced && !/^(?:broken?|split) up$/.test(words)) return [];
  const object = { ...other.mention, name: other.name, named: true };
  return [
    {
      subject: self.name,
      relation: divorced ? 'married_to' : 'in_relationship_with',
      object,
      negated: true,
      phase: 'ended',
    },
  ];
}
