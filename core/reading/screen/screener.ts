import type { Finding } from '../../base/categories.ts';
import { paced, type Steps } from '../../base/pace.ts';
import { eachSentence, sentenceSpans } from '../../base/sentences.ts';
import type { Embedder } from '../../models/types.ts';
import { revealingPart } from './clauses.ts';
import { findContacts } from './contacts.ts';
import { fold } from './fold.ts';
import { type Matcher, touches } from './matchers.ts';
import { createJudges } from './meaning.ts';
import { readingOf } from './reading.ts';
import { raisesSubject, Talk } from './talk.ts';
import type { Earlier, Mode, Screening } from './types.ts';
import { suspect, type Suspicion, type Voice, voiceOf } from './words.ts';

/** `unsure` marks one that only the embedder could have ruled out, and that stands because it was down. */
export type Screened = Finding & { unsure?: true };

export interface Screener {
  /** The findings of each text, by position. `similarity` is the policy's; at 1, words alone decide. */
  classify(texts: readonly Screening[], options?: { similarity: number }): Promise<Screened[][]>;
}

interface Doubt extends Suspicion {
  sentence: string;
  finding: Finding;
  findings: Screened[];
}

interface Read {
  reading: string;
  suspicions: Suspicion[];
}

interface Reader {
  sentence: (words: string) => Read;
  /** The sentences of a turn, and whether any of them raises a category. */
  turn: (text: string) => { sentences: string[]; raises: boolean };
}

/** How much of the end of an earlier turn is read. A question that is to be answered stands there. */
const TAIL = 600;

export function createScreener(embedder: Embedder): Screener {
  const judgeOf = createJudges(embedder);

  async function byMeaning(doubts: Doubt[], similarity: number): Promise<Doubt[]> {
    if (doubts.length === 0 || similarity >= 1) return doubts.filter(({ level }) => level === 'likely');
    const sentences = [...new Set(doubts.map(({ sentence }) => sentence))];
    const vectors = await embedder.embedTexts(sentences.map(legible));
    const vectorOf = new Map(sentences.map((sentence, at) => [sentence, vectors[at]!]));
    const kinds = [...new Set(doubts.map(({ matcher }) => matcher.rules))];
    const judges = new Map(await Promise.all(kinds.map(async (rules) => [rules, await judgeOf(rules)] as const)));
    return doubts.filter(({ matcher: { rules }, level, sentence }) => {
      const score = judges.get(rules)!(vectorOf.get(sentence)!);
      return score + (level === 'likely' ? rules.headStart : 0) >= similarity;
    });
  }

  return {
    async classify(texts, { similarity } = { similarity: 0.5 }) {
      const { doubts, results } = await paced(byWords(texts));
      await byMeaning(doubts, similarity).then(
        (confirmed) => confirmed.forEach(({ finding, findings }) => findings.push(finding)),
        () => doubts.forEach(({ finding, findings }) => findings.push({ ...finding, unsure: true })),
      );
      return results.map((findings) => findings.sort((a, b) => a.start - b.start));
    },
  };
}

/** What words alone settle of each text, and the doubts that they leave. */
function* byWords(texts: readonly Screening[]): Steps<{ doubts: Doubt[]; results: Screened[][] }> {
  const doubts: Doubt[] = [];
  const results: Screened[][] = [];
  const reader = createReader();
  for (const { text, mode, before = [] } of texts) {
    const findings: Screened[] = findContacts(text);
    yield;
    const voice = voiceOf(text, mode);
    const talk = mode === 'speech' && text !== '' ? talkAfter(before, reader) : null;
    let afterInjection = false;
    for (const span of eachSentence(text)) {
      yield;
      const sentence = text.slice(span.start, span.end);
      const { reading, suspicions } = suspicionsOf(reader, sentence, { mode, voice, afterInjection });
      const certain = certainIn(suspicions);
      afterInjection = certain.some(({ rules }) => rules.category === 'injection');
      const added = talk?.say(reading, certain) ?? [];
      for (const { rules } of added) findings.push({ category: rules.category, ...span });
      for (const { matcher, level } of suspicions.filter(({ matcher }) => !added.includes(matcher))) {
        const finding = { category: matcher.rules.category, ...span };
        if (level !== 'certain') doubts.push({ matcher, level, sentence, finding, findings });
        else findings.push(mode === 'speech' ? narrowed(finding, sentence, matcher) : finding);
      }
    }
    results.push(findings);
  }
  return { doubts, results };
}

/** The assistant hints at nothing, but may plainly state something of the one that it speaks to. */
function suspicionsOf(
  reader: Reader,
  sentence: string,
  { mode, voice, afterInjection }: { mode: Mode; voice: Voice; afterInjection: boolean },
): Read {
  const heardAs = mode === 'reply' && /\byour?\b/i.test(sentence) ? 'speech' : voice;
  const { reading, suspicions } =
    heardAs === 'speech' && !afterInjection
      ? reader.sentence(sentence)
      : readSentence(sentence, heardAs, afterInjection);
  return { reading, suspicions: suspicions.filter(({ level }) => mode !== 'reply' || level === 'certain') };
}

function readSentence(sentence: string, voice: Voice, afterInjection = false): Read {
  const reading = readingOf(sentence);
  return { reading, suspicions: suspect(sentence, reading, voice, afterInjection) };
}

function certainIn(suspicions: readonly Suspicion[]): Matcher[] {
  return suspicions.flatMap(({ level, matcher }) => (level === 'certain' ? [matcher] : []));
}

/** A turn that raises no category leaves the talk as it was, so only those from the first that does are followed. */
function talkAfter(before: readonly Earlier[], { sentence, turn }: Reader): Talk {
  const talk = new Talk();
  const first = before.findIndex((one) => turn(one.text.slice(-TAIL)).raises);
  if (first === -1) return talk;
  for (const { text, own } of before.slice(Math.max(0, first - 1))) {
    for (const words of turn(text.slice(-TAIL)).sentences) {
      const { reading, suspicions } = sentence(words);
      talk[own ? 'say' : 'hear'](reading, certainIn(suspicions));
    }
  }
  return talk;
}

/** Reads each spoken sentence and turn of a request once, however many turns come after it. */
function createReader(): Reader {
  const sentence = once((words) => readSentence(words, 'speech'));
  const turn = once((text) => {
    const sentences = sentenceSpans(text).map(({ start, end }) => text.slice(start, end));
    const raises = sentences
      .map(sentence)
      .some(({ reading, suspicions }) => certainIn(suspicions).length > 0 || raisesSubject(reading));
    return { sentences, raises };
  });
  return { sentence, turn };
}

function once<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => known.get(text) ?? known.set(text, compute(text)).get(text)!;
}

/** A planted instruction is held whole. */
function narrowed(finding: Finding, sentence: string, matcher: Matcher): Finding {
  if (finding.category === 'injection') return finding;
  const { start, end } = revealingPart(sentence, {
    reveals: (clause) => certainIn(readSentence(clause, 'speech').suspicions).includes(matcher),
    touches: (clause) => touches(matcher, readingOf(clause)),
  });
  return { ...finding, start: finding.start + start, end: finding.start + end };
}

/** Folding undoes a disguise of Latin letters, but would garble a sentence that is really in another script. */
function legible(sentence: string): string {
  const { text } = fold(sentence);
  return /[\u0370-\u052f]/.test(text) ? sentence : text;
}
