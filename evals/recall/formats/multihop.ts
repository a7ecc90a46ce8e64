import { z } from 'zod';
import { recallAt, type Suite } from '../suite.ts';

const triple = z.tuple([z.string(), z.string(), z.string()]);
const file = z.object({
  passages: z.array(
    z.object({ id: z.string(), title: z.string().nullish(), text: z.string(), triples: z.array(triple).nullish() }),
  ),
  questions: z.array(
    z.object({
      question: z.string(),
      answer: z.union([z.string(), z.number()]).nullish(),
      supporting: z.array(z.string()),
    }),
  ),
});

export function readMultihop(json: unknown): Suite {
  const { passages, questions } = file.parse(json);
  const haystack = {
    conversations: [],
    documents: passages.map(({ id, title, text, triples }) => ({
      label: id,
      input: {
        text,
        title: title || undefined,
        triples: triples
          ?.filter((parts) => parts.every((part) => part.trim()))
          .map(([subject, relation, object]) => ({ subject, relation, object })),
      },
    })),
    questions: questions.map(({ question, answer, supporting }) => ({
      text: question,
      category: `${new Set(supporting).size} passages`,
      evidence: [...new Set(supporting)],
      answer: answer?.toString() ?? null,
      unanswerable: false,
      overall: true,
    })),
  };
  return { haystacks: [haystack], measures: [recallAt(2), recallAt(5)], limit: 10 };
}
