import { z } from 'zod';
import { MemtrailError, type Recall } from '../../sdk/index.ts';
import { defineTool, excerpt, READS, type Call } from '../tool.ts';

export const searchMemory = defineTool({
  name: 'search_memory',
  title: 'Search memory',
  description:
    'Finds what is remembered that bears on a question. `context` is dated and attributed, to answer from; ' +
    '`memories` has the ids that why_memory and forget_memory take.',
  input: {
    query: z.string().min(1).describe('A question or topic, in plain words.'),
    limit: z.number().int().min(1).max(50).default(10).describe('The most memories to return.'),
  },
  takesSpace: true,
  hints: READS,
  async run({ query, limit }, call) {
    const { mode, context, items } = await search(call, query, limit);
    return { mode, context, memories: items.map(({ memory }) => excerpt(memory)) };
  },
});

/** Memory that could not be read is an error, since an agent would take an empty answer for "nothing is known". */
export async function search({ client, space }: Call, query: string, limit: number): Promise<Recall> {
  const recall = await client.recall({ spaces: [await space()], query, limit });
  if (recall.mode === 'NONE') throw new MemtrailError('UNAVAILABLE', 'Memory cannot be read just now.');
  return recall;
}
