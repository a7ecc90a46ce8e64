/** A LangChain agent that is told something in one thread, and knows it in another. */
import { createAgent } from 'langchain';
import { memtrailMiddleware } from 'memtrail/langchain';
import { chatModel } from './model.ts';

const agent = createAgent({
  model: chatModel(),
  systemPrompt: 'You help to plan meals.',
  middleware: [memtrailMiddleware({ space: process.argv[2] ?? 'example' })],
});

async function say(thread: string, content: string): Promise<void> {
  console.log(`[${thread}] ${content}`);
  const { messages } = await agent.invoke(
    { messages: [{ role: 'user', content }] },
    { configurable: { thread_id: thread } },
  );
  console.log(`[${thread}] ${messages.at(-1)?.text}`);
}

await say('monday', 'I am vegetarian, and my favourite cuisine is Ethiopian.');
await say('friday', 'Which cuisine should I cook tonight?');
