import { z } from 'zod';
import { inContext } from '../shown.ts';
import { type Haystack, recallAt, type Suite } from '../suite.ts';

const message = z.object({
  id: z.string(),
  speaker: z.string().optional(),
  role: z.enum(['USER', 'ASSISTANT']).default('USER'),
  at: z.string(),
  text: z.string(),
});
const history = z.object({
  conversations: z.array(z.object({ messages: z.array(message) })),
  questions: z.array(
    z.object({
      question: z.string(),
      answer: z.union([z.string(), z.number()]).nullish(),
      evidence: z.array(z.string()),
      category: z.string(),
    }),
  ),
});

/** Histories of conversations, each with questions that name the messages that answer them. */
export function readChats(json: unknown): Suite {
  return { haystacks: z.array(history).parse(json).map(haystackOf), measures: [inContext, recallAt(10)], limit: 10 };
}

function haystackOf(given: z.infer<typeof history>): Haystack {
  const conversations = given.conversations.map(({ messages }) =>
    messages.map(({ id, ...input }) => ({ label: id, input })),
  );
  const labels = new Set(conversations.flat().map(({ label }) => label));
  const questions = given.questions.map(({ question, answer, evidence, category }) => ({
    text: question,
    at: conversations.flat().at(-1)?.input.at,
    category,
    evidence: [...new Set(evidence)].filter((label) => labels.has(label)),
    answer: answer?.toString() ?? null,
    unanswerable: false,
    overall: true,
  }));
  return { conversations, documents: [], questions };
}
