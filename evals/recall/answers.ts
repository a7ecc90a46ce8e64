/** Has a language model answer from the recalled context, and scores the answer by strict match and by a judge. */
import type { Outcome } from './ask.ts';

export type Complete = (instructions: string, input: string) => Promise<string>;

export interface Marks {
  strict: number;
  judged: number;
}

const UNKNOWN = 'unknown';
const ANSWER = `The input is JSON: dated memories, and a question. Answer the question from the memories alone, in as few words as will do. Work out relative dates from the date of the memory. If the memories do not say, answer "${UNKNOWN}".`;
const JUDGE = `The input is JSON: a question, its correct answer, and a reply. Say "yes" if the reply gives the correct answer, in any wording, and "no" if it gives another, only a part, or none. Say nothing else.`;

function normalised(answer: string): string {
  const words = answer.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !['a', 'an', 'the'].includes(word)).join(' ');
}

/** Null for a question that has no answer to compare with. */
export async function mark(complete: Complete, { question, context }: Outcome): Promise<Marks | null> {
  const correct = question.unanswerable ? UNKNOWN : question.answer;
  if (correct === null) return null;
  const reply = await complete(
    ANSWER,
    JSON.stringify({ memories: context, today: question.at, question: question.text }),
  );
  if (normalised(reply) === normalised(correct)) return { strict: 1, judged: 1 };
  const verdict = await complete(JUDGE, JSON.stringify({ question: question.text, correct, reply }));
  return { strict: 0, judged: Number(/^yes\b/.test(normalised(verdict))) };
}
