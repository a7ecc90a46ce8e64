import { z } from 'zod';
import { defineTool, READS } from '../tool.ts';

export const getProfile = defineTool({
  name: 'get_profile',
  title: 'Get the profile',
  description:
    'Lists the current facts about the user, or about one person or thing, by subject. Call it at the start of a ' +
    'conversation, or for a broad question; use search_memory for a narrow one.',
  input: {
    entity: z.string().min(1).optional().describe('A name. Leave it out for everything.'),
    maxTokens: z.number().int().min(50).max(8000).default(1000).describe('About how long the facts may be in all.'),
  },
  takesSpace: true,
  hints: READS,
  async run({ entity, maxTokens }, { client, space }) {
    const { groups, complete } = await client.profile({ space: await space(), entity, maxTokens });
    return {
      groups: groups.map(({ name, facts }) => ({ name, facts: facts.map(({ id, text, at }) => ({ id, text, at })) })),
      complete,
    };
  },
});
