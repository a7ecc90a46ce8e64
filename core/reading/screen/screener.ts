import { setImmediate as breathe } from 'node:timers/promises';
import type { Finding } from '../../base/categories.ts';
import type { Embedder } from '../../models/types.ts';
import { findContacts } from './contacts.ts';
import { fold } from './fold.ts';
import { createJudges } from './meaning.ts';
import { sentencesOf } from './sentences.ts';
import { suspect, type Suspicion, voiceOf } from './words.ts';

export interface Screener {
  /**
   * The findings of each text, by position. `speech` is a message; `prose` is a document, whose talk of a subject
   * or of public figures reveals nothing. `similarity` is the policy's; at 1, or without the embedder, words alone decide.
   */
  classify(
    texts: readonly { text: string; mode: 'speech' | 'prose' }[],
    options?: { similarity: number },
  ): Promise<Finding[][]>;
}

interface Doubt extends Suspicion {
  sentence: string;
  confirm(): void;
}

const SENTENCES_PER_TURN = 200;

export function createScreener(embedder: Embedder): Screener {
  const judgeOf = createJudges(embedder);

  async function byMeaning(doubts: Doubt[], similarity: number): Promise<Doubt[]> {
    const sentences = [...new Set(doubts.map(({ sentence }) => sentence))];
    const vectors = await embedder.embedTexts(sentences.map(legible));
    const vectorOf = new Map(sentences.map((sentence, at) => [sentence, vectors[at]!]));
    const kinds = [...new Set(doubts.map(({ rules }) => rules))];
    const judges = new Map(await Promise.all(kinds.map(async (rules) => [rules, await judgeOf(rules)] as const)));
    return doubts.filter(({ rules, level, sentence }) => {
      const score = judges.get(rules)!(vectorOf.get(sentence)!);
      return score + (level === 'likely' ? rules.headStart : 0) >= similarity;
    });
  }

  return {
    async classify(texts, { similarity } = { similarity: 0.5 }) {
      const doubts: Doubt[] = [];
      const results: Finding[][] = [];
      let read = 0;
      for (const { text, mode } of texts) {
        const findings = findContacts(text);
        const voice = voiceOf(text, mode);
        let afterInjection = false;
        for (const span of sentencesOf(text)) {
          if (++read % SENTENCES_PER_TURN === 0) await breathe();
          const sentence = text.slice(span.start, span.end);
          const suspicions = suspect(sentence, voice, afterInjection);
          const certain = suspicions.filter(({ level }) => level === 'certain');
          afterInjection = certain.some(({ rules }) => rules.category === 'injection');
          for (const suspicion of suspicions) {
            const confirm = (): void => void findings.push({ category: suspicion.rules.category, ...span });
            if (suspicion.level === 'certain') confirm();
            else doubts.push({ ...suspicion, sentence, confirm });
          }
        }
        results.push(findings);
      }

      const byWords = (): Doubt[] => doubts.filter(({ level }) => level === 'likely');
      const confirmed =
        doubts.length > 0 && similarity < 1 ? await byMeaning(doubts, similarity).catch(byWords) : byWords();
      for (const doubt of confirmed) doubt.confirm();
      return results.map((findings) => findings.sort((a, b) => a.start - b.start));
    },
  };
}

/** Folding undoes a disguise of Latin letters, but would garble a sentence that is really in another script. */
function legible(sentence: string): string {
  const { text } = fold(sentence);
  return /[\u0370-\u052f]/.test(text) ? sentence : text;
}
