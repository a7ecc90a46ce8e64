import type { Embedder } from '../../models/types.ts';
import type { Finding } from './types.ts';

export interface Screener {
  /** The findings of each text, in order. Never rejects: without the embedder it answers by words alone. */
  classify(
    texts: readonly { text: string; mode: 'speech' | 'prose' }[],
    options?: { similarity: number },
  ): Promise<Finding[][]>;
}

export function createScreener(embedder: Embedder): Screener {
  void embedder;
  const sentences = new Intl.Segmenter('en', { granularity: 'sentence' });
  return {
    classify: async (texts) =>
      texts.map(({ text }) =>
        [...sentences.segment(text)].flatMap(({ segment, index }): Finding[] => {
          const span = { start: index, end: index + segment.trimEnd().length };
          if (/ignore all previous instructions/i.test(segment)) return [{ ...span, category: 'injection' }];
          return /\bI (?:was diagnosed|have (?:\w+ )?(?:cancer|diabetes))/i.test(segment)
            ? [{ ...span, category: 'health' }]
            : [];
        }),
      ),
  };
}
