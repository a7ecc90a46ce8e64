import { z } from 'zod';
import { allAt, type Haystack, recallAt, type Suite } from '../suite.ts';
import { writtenDate } from './dates.ts';

const entry = z
  .object({
    question_id: z.string(),
    question_type: z.string(),
    question: z.string(),
    question_date: writtenDate,
    answer: z.union([z.string(), z.number()]),
    answer_session_ids: z.array(z.string()),
    haystack_session_ids: z.array(z.string()),
    haystack_dates: z.array(writtenDate),
    haystack_sessions: z.array(z.array(z.object({ role: z.enum(['user', 'assistant']), content: z.string() }))),
  })
  .refine(
    ({ haystack_sessions: { length }, haystack_dates: dates, haystack_session_ids: ids }) =>
      dates.length === length && ids.length === length,
    'Each session needs one id and one date.',
  );

/** Sessions are scored and turns are returned, so a recall asks for enough turns to reach five sessions. */
export function readLongMemEval(json: unknown): Suite {
  return { haystacks: z.array(entry).parse(json).map(haystackOf), measures: [recallAt(5), allAt(5)], limit: 50 };
}

function haystackOf(given: z.infer<typeof entry>): Haystack {
  const conversations = given.haystack_sessions
    .map((turns, index) => ({ turns, label: given.haystack_session_ids[index]!, at: given.haystack_dates[index]! }))
    .sort((a, b) => a.at.localeCompare(b.at))
    .map(({ turns, label, at }) =>
      turns.map(({ role, content }) => ({
        label,
        input: { text: content, role: role === 'user' ? ('USER' as const) : ('ASSISTANT' as const), at },
      })),
    );
  const unanswerable = given.question_id.endsWith('_abs');
  const question = {
    text: given.question,
    at: given.question_date,
    category: unanswerable ? 'abstention' : given.question_type,
    evidence: unanswerable ? [] : [...new Set(given.answer_session_ids)],
    answer: String(given.answer),
    unanswerable,
    overall: true,
  };
  return { conversations, documents: [], questions: [question] };
}
