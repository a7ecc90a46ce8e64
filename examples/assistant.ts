/** A chat in the terminal that remembers you from one run to the next. End it with Ctrl-D. */
import { createInterface } from 'node:readline';
import { createClient } from 'memtrail/client';
import { chatModel } from './model.ts';

const model = chatModel();
const session = createClient().session({ space: process.argv[2] ?? 'example', defer: true });

console.log('Tell me about yourself, or ask what I remember.');
for await (const text of createInterface({ input: process.stdin })) {
  if (text.trim() === '') continue;
  const context = await session.context(text);
  if (context.error) console.warn(`Answering without memory: ${context.error.message}`);

  const reply = await model.invoke([
    { role: 'system', content: `You are a helpful assistant.\n\n${context.text}` },
    { role: 'user', content: text },
  ]);
  console.log(reply.text);
  await session.observe([{ text }, { role: 'ASSISTANT', text: reply.text }]);
}

const { decisions } = await session.checkpoint();
for (const { action, memory } of decisions) console.log(action, JSON.stringify(memory?.text));
