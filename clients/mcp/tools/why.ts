import { z } from 'zod';
import { defineTool, isHeld, READS } from '../tool.ts';

export const whyMemory = defineTool({
  name: 'why_memory',
  title: 'Explain a memory',
  description: 'Shows where a memory came from: the words that it rests on, the rule that let it in, and its changes.',
  input: { id: z.string().min(1).describe("The memory's id, from search_memory.") },
  takesSpace: false,
  hints: READS,
  async run({ id }, call) {
    const memory = await call.memory(id);
    const { status, text, why, rule } = memory;
    if (isHeld(memory))
      return { id, status, text: null, why: `The rule "${rule}" holds it until a person reviews it.` };
    return { id, status, text, why };
  },
});
