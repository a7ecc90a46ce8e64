import { z } from 'zod';
import { type Haystack, recallAt, type Suite } from '../suite.ts';
import { writtenDate } from './dates.ts';

const CATEGORIES = ['1 multi-hop', '2 temporal', '3 open-domain', '4 single-hop', '5 adversarial'];
const ADVERSARIAL = 5;

const session = z.array(
  z.object({ speaker: z.string(), dia_id: z.string(), text: z.string(), blip_caption: z.string().nullish() }),
);
const sample = z.object({
  conversation: z.record(z.string(), z.union([session, z.string()])),
  qa: z.array(
    z.object({
      question: z.string(),
      answer: z.union([z.string(), z.number()]).nullish(),
      evidence: z.array(z.string()).default([]),
      category: z.number().int().min(1).max(CATEGORIES.length),
    }),
  ),
});

export function readLocomo(json: unknown): Suite {
  return { haystacks: z.array(sample).parse(json).map(haystackOf), measures: [recallAt(5), recallAt(10)], limit: 10 };
}

/** The turns that a text names. The file joins some ids in one entry, and misspells some, as in `D:11:26`. */
function turnsIn(text: string): string[] {
  return [...text.matchAll(/D:?(\d+):(\d+)/gi)].map(([, session, turn]) => `D${Number(session)}:${Number(turn)}`);
}

function haystackOf({ conversation, qa }: z.infer<typeof sample>): Haystack {
  const conversations = Object.entries(conversation)
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .flatMap(([name, turns]) => {
      if (typeof turns === 'string') return [];
      const at = writtenDate.parse(conversation[`${name}_date_time`] ?? `${name}_date_time`);
      return [
        turns.map(({ speaker, dia_id: id, text, blip_caption: caption }) => ({
          label: turnsIn(id)[0] ?? id,
          input: { text: caption ? `${text} [Image: ${caption}]` : text, role: 'USER' as const, speaker, at },
        })),
      ];
    });
  const labels = new Set(conversations.flat().map(({ label }) => label));
  const questions = qa.map(({ question, answer, evidence, category }) => ({
    text: question,
    at: conversations.flat().at(-1)?.input.at,
    category: CATEGORIES[category - 1]!,
    evidence: [...new Set(evidence.flatMap((entry) => [entry, ...turnsIn(entry)]))].filter((label) =>
      labels.has(label),
    ),
    answer: answer?.toString() ?? null,
    unanswerable: category === ADVERSARIAL && answer == null,
    overall: category !== ADVERSARIAL,
  }));
  return { conversations, documents: [], questions };
}
