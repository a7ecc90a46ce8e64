import { z } from 'zod';
import { MemoriesDocument, PreviewForgetDocument } from '../../generated/operations.ts';
import { type Memory, MemtrailError } from '../../sdk/index.ts';
import { type Call, defineTool, ERASES, excerpt } from '../tool.ts';
import { search } from './search.ts';

const REASON = 'Asked for through MCP';
const CANDIDATES = 5;
const SHOWN = 10;
const WORDS_TRIED = 8;
const MATCHES_OF_A_WORD = 50;

export const forgetMemory = defineTool({
  name: 'forget_memory',
  title: 'Forget memories',
  description:
    'Erases memories for good, with all that grew from them. Given a `description`, it erases nothing and lists ' +
    'candidates: show them to the user, then call it again with the `ids` of those that they mean.',
  input: {
    description: z.string().min(1).optional().describe('What to forget, in plain words. Only previews.'),
    ids: z.array(z.string()).min(1).max(100).optional().describe('The memories to erase.'),
  },
  takesSpace: true,
  hints: ERASES,
  async run({ description, ids }, call) {
    const { client } = call;
    if (ids) {
      await Promise.all(ids.map(call.memory));
      const { count, receipt } = await client.forget({ target: { memories: ids }, reason: REASON });
      return { erased: count, receipt };
    }
    if (description === undefined) throw new MemtrailError('BAD_USER_INPUT', 'Give a `description` or `ids`.');

    const found = await find(call, description);
    const candidates = await Promise.all(
      found.map(async (memory) => {
        const { previewForget } = await client.request(PreviewForgetDocument, {
          target: { memories: [memory.id] },
          first: SHOWN,
        });
        const others = previewForget.nodes.filter(({ id }) => id !== memory.id).map(excerpt);
        return { ...excerpt(memory), wouldErase: previewForget.totalCount, alongWith: others };
      }),
    );
    const next = found.length > 0 ? 'Ask the user which of these to erase, then pass their `ids`.' : 'Nothing matches.';
    return { erased: 0, candidates, next };
  },
});

/** No quota may stand in the way of an erasure, so where the plan has no recalls left the words are looked up. */
async function find(call: Call, description: string): Promise<Memory[]> {
  try {
    return (await search(call, description, CANDIDATES)).items.map(({ memory }) => memory);
  } catch (error) {
    if (!(error instanceof MemtrailError && error.code === 'QUOTA_EXCEEDED')) throw error;
  }
  const space = await call.space();
  const words = [...new Set(description.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu))];
  const scored = new Map<string, { memory: Memory; score: number }>();
  for (const contains of words.sort((a, b) => b.length - a.length).slice(0, WORDS_TRIED)) {
    const variables = { space, filter: { contains }, first: MATCHES_OF_A_WORD };
    const { nodes } = (await call.client.request(MemoriesDocument, variables)).memories;
    for (const memory of nodes) {
      scored.set(memory.id, { memory, score: (scored.get(memory.id)?.score ?? 0) + contains.length / nodes.length });
    }
  }
  const best = [...scored.values()].sort((a, b) => b.score - a.score);
  return best.slice(0, CANDIDATES).map(({ memory }) => memory);
}

export const forgetAllMemory = defineTool({
  name: 'forget_all_memory',
  title: 'Forget everything',
  description: 'Erases a whole space for good. Without `confirm`, it erases nothing and says how much would go.',
  input: {
    confirm: z.boolean().default(false).describe('True only once the user has been told the count, and has said yes.'),
  },
  takesSpace: true,
  hints: ERASES,
  async run({ confirm }, call) {
    const target = { space: await call.space() };
    if (confirm) {
      const { count, receipt } = await call.client.forget({ target, reason: REASON });
      return { ...target, erased: count, receipt };
    }
    const { totalCount } = (await call.client.request(PreviewForgetDocument, { target, first: 1 })).previewForget;
    return { ...target, erased: 0, wouldErase: totalCount, next: 'Ask the user, then pass `confirm: true`.' };
  },
});
