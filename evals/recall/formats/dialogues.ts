import { z } from 'zod';
import { answerFollows } from '../shown.ts';
import type { Haystack, Suite } from '../suite.ts';

const dialogue = z.object({ messages: z.array(z.object({ role: z.enum(['USER', 'ASSISTANT']), text: z.string() })) });

const SHORT_ANSWER = 5;
const AT = '2024-01-01T09:00:00.000Z';

/** Each dialogue has a space. What the assistant asked, and the user answered in a few words, is asked again. */
export function readDialogues(json: unknown): Suite {
  return { haystacks: z.array(dialogue).parse(json).map(haystackOf), measures: [answerFollows], limit: 10 };
}

function haystackOf({ messages }: z.infer<typeof dialogue>): Haystack {
  const turns = messages.map((message, index) => ({ label: String(index), input: { ...message, at: AT } }));
  const questions = turns.slice(1).flatMap(({ label, input: answer }, index) => {
    const { role, text } = messages[index]!;
    const asked = role === 'ASSISTANT' && text.trimEnd().endsWith('?') && answer.role === 'USER';
    if (!asked || answer.text.trim().split(/\s+/).length > SHORT_ANSWER) return [];
    return [
      { text, category: 'short answer', evidence: [label], answer: answer.text, unanswerable: false, overall: true },
    ];
  });
  return { conversations: [turns], documents: [], questions };
}
