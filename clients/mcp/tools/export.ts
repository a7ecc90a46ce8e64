import { z } from 'zod';
import { MemoriesDocument } from '../../generated/operations.ts';
import { defineTool, READS } from '../tool.ts';

export const exportMemory = defineTool({
  name: 'export_memory',
  title: 'Export memory',
  description:
    'Lists every active memory in full, oldest first, a page at a time. Pass `nextCursor` back as `cursor` until it is null.',
  input: {
    cursor: z.string().optional().describe('The `nextCursor` of the page before.'),
    limit: z.number().int().min(1).max(200).default(50).describe('The size of a page.'),
    factsOnly: z.boolean().default(false).describe('Leaves out messages and passages that are kept word for word.'),
  },
  takesSpace: true,
  hints: READS,
  async run({ cursor, limit, factsOnly }, { client, space }) {
    const variables = {
      space: await space(),
      filter: factsOnly ? { verbatim: false } : null,
      first: limit,
      after: cursor,
    };
    const { nodes, pageInfo } = (await client.request(MemoriesDocument, variables)).memories;
    const memories = nodes.map(({ id, text, kind, verbatim, at, triples, evidence }) => {
      const { role, speaker, conversation, title } = evidence.nodes[0]?.source ?? {};
      return { id, text, kind, verbatim, at, triples, source: { role, speaker, conversation, title } };
    });
    return { memories, nextCursor: pageInfo.hasNextPage ? pageInfo.endCursor : null };
  },
});
