import { z } from 'zod';
import { defineTool, excerpt } from '../tool.ts';

export const addMemory = defineTool({
  name: 'add_memory',
  title: 'Add a memory',
  description:
    'Stores one lasting fact or preference that the user told you. Policy may hold it for approval or cut a secret ' +
    'out of it: the result says what happened, so tell the user if it was not saved.',
  input: {
    text: z
      .string()
      .min(1)
      .describe('One statement that stands alone, in the user\'s words: "I am allergic to peanuts."'),
  },
  takesSpace: true,
  hints: { readOnlyHint: false, destructiveHint: false, idempotentHint: false },
  async run({ text }, { client, space }) {
    const { decisions } = await client.remember({ space: await space(), text });
    return {
      decisions: decisions.map(({ action, reason, memory }) => ({ action, reason, memory: memory && excerpt(memory) })),
    };
  },
});
