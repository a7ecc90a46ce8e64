/** Tells what a speaker asserts from what they ask, suppose, quote or joke about. */
import type { Clause } from '../english/clauses.ts';
import {
  AUXILIARIES,
  CONDITIONS,
  FACTUAL_LINKS,
  PRONOUNS,
  QUESTION_WORDS,
  TIME_LINKS,
} from '../english/function-words.ts';
import type { Sentence } from '../english/sentences.ts';
import { isContent, spelt, wordAt } from '../english/tokens.ts';
import { REPORTING } from '../english/verbs.ts';

/** A question still takes its nouns for granted; what is `unreal` or `quoted` says nothing at all. */
export type Mood = 'asserted' | 'asked' | 'unreal' | 'quoted';

function phrases(list: string): RegExp {
  return new RegExp(`(?:^| )(?:${list.trim().split(/,\s+/).join('|')})(?= |$)`);
}

/** What follows these is made up, or is someone else's, to the end of the message. */
const FICTION =
  phrases(`pretend, pretending, role-?play, role-?playing, role play, let us (?:say|play|imagine|assume|suppose),
  hypothetically, hypothetical, in character, (?:my|the|your) (?:character|persona|protagonist|narrator), act as, act like,
  (?:in|for) (?:my|the|this|our|a) (?:dream|story|novel|game|campaign|script|scene|sketch|example|scenario),
  in (?:an ideal|a perfect|another|a parallel|an alternate) \\w+, for the sake of argument, two truths`);
const OPENS_FICTION =
  /^(?:(?:ok|okay|now|so|just|please|and|,) )*(?:imagine|suppose|supposing|assume|picture this|say (?:that )?(?:i|we|my))\b/;
/** The rest of the sentence is material to work on. */
const TASK = phrases(
  `^(?:please |can you |could you )?translate, how (?:do|would|can|to) (?:you |i )?(?:say|spell|write)`,
);
const JOKE = phrases(
  `jk, j/k, (?:just|only|am) (?:kidding|joking), ^kidding, ^joking, / s, yeah ,? ?right$, as if$, sarcasm, sarcastic,
  said no one, in my dreams, ^i wish$, ^not$, ^not really$, ^psych, 🙃, that (?:is|was) (?:a lie|a joke|not true)`.replace(
    'yeah ,? ?right',
    'yeah (?:. )?right',
  ),
);
const IRONY =
  /^(?:oh (?:, )?(?:great|sure|yeah|joy|wonderful|brilliant|fantastic) (?:, )?(?:because|i just|i (?:absolutely |really )?love)|(?:yeah |oh )?(?:sure|yeah|right) (?:, )?and i am|yeah (?:, )?right|as if)|\b(?:i )?just love (?:it when|when|how|being|getting|waiting|sitting)/;
/** Frames that vouch for the clause after them. */
const VOUCHES =
  phrases(`remember, note, know, mean, meant, in mind, turns out, turned out, found out, realised, realized,
  guess what, (?:glad|proud|grateful)(?: that)?$, mention, mentioned, (?:as i|like i|should|must) (?:said|say|add|told you|admit), i told you`);

/** The offset in the text from which nothing is the speaker's own claim. */
export function fictionStart(sentences: readonly Sentence[]): number {
  for (const { tokens } of sentences) {
    const words = spelt(tokens);
    const frame = FICTION.exec(words) ?? OPENS_FICTION.exec(words) ?? TASK.exec(words);
    if (frame) return tokens[words.slice(0, frame.index + 1).split(' ').length - 1]?.start ?? 0;
  }
  return Infinity;
}

/** Whether the sentence, or a short one after it, says that it is not meant. */
export function isJoke(sentence: Sentence, next: Sentence | undefined): boolean {
  const marked = ({ tokens }: Sentence): boolean =>
    JOKE.test(spelt(tokens).replace(/(?:not|no) (?:even )?(?:kidding|joking|sarcasm)/, ''));
  const takenBack = next !== undefined && next.tokens.length <= 6 && marked(next);
  return marked(sentence) || takenBack || IRONY.test(spelt(sentence.tokens));
}

function isQuestion(clause: Clause, first: boolean): boolean {
  const { tokens, start, link, subject } = clause;
  const [word, next] = [wordAt(tokens, start), tokens[start + 1]];
  if (QUESTION_WORDS.has(word) || /^(?:any|anyone|anybody)$/.test(word)) return true;
  if (first && link.some((joint) => QUESTION_WORDS.has(joint)) && (subject.length === 0 || !link.includes('when')))
    return true;
  if (!AUXILIARIES.has(word) || tokens[start]?.proper) return false;
  const after = next?.word === 'not' ? tokens[start + 2] : next;
  // With its subject cut off as the next clause, "do I" leaves the auxiliary alone.
  if (!after || PRONOUNS.has(after.word) || /^(?:this|that)$/.test(after.word)) return true;
  return first && next?.word !== 'not' && !/^(?:am|have|had|was)$/.test(word);
}

/** Whether a clause only vouches for the one after it: "remember | I'm vegan". */
export function vouches({ link, tokens, verb }: Clause): boolean {
  const words = `${link.join(' ')} ${spelt(tokens)}`.trim();
  if (/\b(?:not|never) forget\b/.test(words)) return true;
  return VOUCHES.test(words) && !verb?.negated && !/^(?:he|she|they|you)\b.*\b(?:mean|mention)/.test(words);
}

/** Whether what follows `clause` without a break is only its object: "she thinks | I live in Rome". */
function embeds(clause: Clause, next: Clause): boolean {
  const words = `${clause.link.join(' ')} ${spelt(clause.tokens)}`.trim();
  const last = clause.tokens.findLast((token) => isContent(token));
  if (vouches(clause)) return false;
  if (
    clause.tokens.some(
      (token) =>
        REPORTING.has(token.verb?.lemma ?? '') && (token === clause.verb?.token || token === last || !token.noun),
    )
  )
    return true;
  if (
    /\b(?:maybe|perhaps|apparently|supposedly|not (?:true|sure|like)|one day|someday|ideally|according to|rumou?r|in case|mak(?:e|ing) sure$)\b/.test(
      words,
    )
  )
    return true;
  return clause.verb !== null && (next.link.includes('that') || clause.verb.next >= clause.tokens.length);
}

/** The mood of each clause. One that is not asserted passes that on to those that hang on it. */
export function moodsOf(sentence: Sentence, clauses: readonly Clause[]): Mood[] {
  const moods: Mood[] = [];
  let carried: Mood = 'asserted';
  let supposed = false;
  let asked = false;
  for (const [index, clause] of clauses.entries()) {
    const { link } = clause;
    const before = clauses[index - 1];
    const pause = link.some(
      (word) => !/^\p{L}/u.test(word) || FACTUAL_LINKS.has(word) || /^(?:but|so|since|as)$/.test(word),
    );
    const opening = !before || (index === 1 && before.start >= before.tokens.length);
    if (pause && clause.subject.length > 0) carried = 'asserted';
    if (link.includes('but')) supposed = false;
    if (before && !pause && !link.includes('and') && embeds(before, clause) && carried === 'asserted')
      carried = 'unreal';
    if (
      before &&
      !before.verb &&
      pause &&
      /\b(?:maybe|perhaps|one day|someday|ideally|according to|apparently)\b/.test(spelt(before.tokens))
    )
      carried = 'unreal';
    const provided = link.at(-1) === 'as' && before?.tokens.at(-1)?.word === 'long';
    if (provided || link.some((word) => CONDITIONS.has(word)) || (before && link.at(-1) === 'like')) {
      supposed ||= !/^(?:you|it|that|anyone)$/.test(wordAt(clause.subject, 0));
      carried = 'unreal';
    }
    if (
      isQuestion(clause, opening || (pause && !clause.subject.length && !before?.verb && before?.subject.length === 0))
    )
      [carried, asked] = ['asked', true];
    const timed = link.some((word) => TIME_LINKS.has(word) || /^(?:once|until|till|before|after)$/.test(word));
    const hangs = timed && clause.verb?.tense !== 'past' && link.at(-1) !== 'where' && link.at(-1) !== 'while';
    moods.push(supposed ? 'unreal' : hangs && carried === 'asserted' ? 'asked' : carried);
  }
  if (sentence.stop.includes('?') && !asked) {
    // "I live in Ghent, any ideas?" asks only in its last words, and "I live in Ghent?" or "…, right?" throughout.
    const comma = sentence.tokens.findLastIndex((token) => token.type === 'mark' && /^[,;:–—-]$/.test(token.word));
    const tail = sentence.tokens.slice(comma + 1);
    const request = comma > 0 && tail.some((token) => isContent(token) && !/^(?:right|correct|true)$/.test(token.word));
    const from = request ? (tail[0]?.start ?? 0) : 0;
    for (const [index, clause] of clauses.entries()) {
      if ((clause.tokens[0]?.start ?? 0) >= from && moods[index] === 'asserted') moods[index] = 'asked';
    }
  }
  return moods;
}
