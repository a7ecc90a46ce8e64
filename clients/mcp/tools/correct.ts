import { z } from 'zod';
import { EditMemoryDocument } from '../../generated/operations.ts';
import { defineTool, excerpt } from '../tool.ts';

export const correctMemory = defineTool({
  name: 'correct_memory',
  title: 'Correct a memory',
  description:
    'Rewords a fact that the user says is wrong. The old words stay in its history, and policy judges the new ones: ' +
    'tell the user if the status is not ACTIVE. For something that was true and has changed, use add_memory.',
  input: {
    id: z.string().min(1).describe("The fact's id, from search_memory or get_profile."),
    text: z.string().min(1).describe('The whole statement as it should read.'),
  },
  takesSpace: false,
  hints: { readOnlyHint: false, destructiveHint: true, idempotentHint: true },
  async run({ id, text }, call) {
    const { version } = await call.memory(id);
    const input = { id, text, expectedVersion: version };
    return excerpt((await call.client.request(EditMemoryDocument, { input })).memory);
  },
});
