/** Measures what the rules make of real people's words. It needs no service, since extraction is pure. */
import { z } from 'zod';
import { sha256 } from '../../core/base/ids.ts';
import { termsOf } from '../../core/base/terms.ts';
import { TURNS_READ } from '../../core/reading/arrival.ts';
import { extractByRules } from '../../core/reading/extract/index.ts';
import type { Candidate, Turn } from '../../core/reading/extract/types.ts';

const AT = '2026-01-01T12:00:00.000Z';
/** How much of a message is shown on either side of a fact's words. */
const AROUND = 60;

const message = z.object({ text: z.string(), role: z.string().default('USER'), speaker: z.string().optional() });
const conversation = z.object({ messages: z.array(message) });
const chats = z.array(z.union([conversation, z.object({ conversations: z.array(conversation) })]));

function factsIn(text: string, speaker: string | null = null, before: Turn[] = []): Candidate[] {
  return extractByRules({ text, mode: 'speech', speaker, title: null, at: AT, before }).candidates;
}

/** Of sentences in which people describe themselves: how many give a fact, and how many lose no content word. */
export function coverage(json: unknown): string {
  const sentences = z.array(z.string()).min(1).parse(json);
  const counts = { 'give a fact': 0, 'keep every content word in their facts': 0, 'keep them all in one fact': 0 };
  for (const sentence of sentences) {
    // What is left of a contraction that lost its apostrophe, as in "don t", is no content word.
    const terms = termsOf(sentence.replace(/(?<=\w) (?=(?:m|t|s|d|ve|ll|re)\b)/g, "'"));
    const keeps = (text: string): boolean => terms.every((term) => termsOf(text).includes(term));
    const texts = factsIn(sentence).map(({ text }) => text);
    if (texts.length === 0) continue;
    counts['give a fact'] += 1;
    counts['keep every content word in their facts'] += Number(keeps(texts.join('. ')));
    counts['keep them all in one fact'] += Number(texts.some(keeps));
  }
  const lines = Object.entries(counts).map(
    ([what, count]) => `${((100 * count) / sentences.length).toFixed(1)}% ${what}`,
  );
  return [`Of ${sentences.length} sentences:`, ...lines].join('\n');
}

/** Facts drawn at random from chats, each beside the words that it came from, for someone to read and label. */
export function sample(json: unknown, { count, seed }: { count: number; seed: string }): string {
  const conversations = chats.parse(json).flatMap((each) => ('messages' in each ? [each] : each.conversations));
  const drawn = conversations.flatMap(({ messages }) => {
    const turns = messages.map(({ text, role, speaker = null }): Turn => ({
      text,
      speaker,
      role: /^user$/i.test(role) ? 'USER' : 'ASSISTANT',
    }));
    return turns.flatMap(({ text, role, speaker }, index) => {
      const before = turns.slice(Math.max(0, index - TURNS_READ), index);
      return (role === 'USER' ? factsIn(text, speaker, before) : []).map(
        ({ text: fact, span: { start, end }, leansOn }) => {
          const earlier = leansOn
            .map((words) => `(${before[words.turn]?.text.slice(words.start, words.end)}) `)
            .join('');
          const said = `${text.slice(Math.max(0, start - AROUND), start)}[[${text.slice(start, end)}]]${text.slice(end, end + AROUND)}`;
          return `${`${earlier}${said}`.replace(/\s+/g, ' ')}\n    ${fact}`;
        },
      );
    });
  });
  const chosen = drawn
    .map((lines, index) => ({ lines, lot: sha256(seed, ` ${index}`) }))
    .sort((a, b) => a.lot.localeCompare(b.lot))
    .slice(0, count);
  return [
    `${chosen.length} of ${drawn.length} facts:`,
    ...chosen.map(({ lines }, index) => `${index + 1}. ${lines}`),
  ].join('\n');
}
