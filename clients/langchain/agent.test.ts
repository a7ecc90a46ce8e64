import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { MemorySaver } from '@langchain/langgraph';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent } from 'langchain';
import { z } from 'zod';
import { useService } from '../../testing/service.ts';
import { createClient } from '../sdk/index.ts';
import { memtrailMiddleware, MemtrailRetriever, memtrailTools } from './index.ts';

const service = useService();
let [prompts, replies, answered] = [[], [], 0];
let tenant, client, model;

/** OpenAI's chat completions, giving the scripted replies. Any other request fails as a server that is down does. */
const provider = createServer(async (request, response) => {
  if (request.url !== '/chat/completions') return response.destroy();
  prompts.push(JSON.parse(Buffer.concat(await request.toArray()).toString()).messages);
  const message = { role: 'assistant', content: 'Very well.', ...replies.shift() };
  response.setHeader('content-type', 'application/json');
  response.end(JSON.stringify({ id: `reply-${++answered}`, choices: [{ index: 0, message, finish_reason: 'stop' }] }));
});
const providerUrl = () => `http://127.0.0.1:${provider.address().port}`;
beforeAll(() => once(provider.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => provider.close().closeAllConnections());

beforeEach(async () => {
  [prompts, replies] = [[], []];
  tenant = await service.tenant();
  client = createClient({ url: service.url, key: tenant.key });
  model = new ChatOpenAI({ model: 'scripted', apiKey: 'none', configuration: { baseURL: providerUrl() } });
});

const say = (agent, content, config) => agent.invoke({ messages: [{ role: 'user', content }] }, config);
const thread = (id) => ({ configurable: { thread_id: id } });
const lastPrompt = () => JSON.stringify(prompts.at(-1));
const callTo = (name, input) => ({
  content: null,
  tool_calls: [{ id: `call-${name}`, type: 'function', function: { name, arguments: JSON.stringify(input) } }],
});

test('an agent knows in one thread what it was told in another, and the thread keeps none of the context', async () => {
  const middleware = [memtrailMiddleware({ client, space: 'main' })];
  const agent = createAgent({ model, systemPrompt: 'Be kind.', middleware, checkpointer: new MemorySaver() });
  await say(agent, 'I live in Tampere.', thread('a'));
  await say(agent, 'My bicycle is green.', thread('a'));
  const { messages } = await say(agent, 'Where do I live?', thread('b'));

  expect(JSON.stringify(prompts.at(-1)[0])).toMatch(/Be kind\..*Tampere/);
  expect(JSON.stringify(messages)).not.toContain('Tampere');
  const stored = await tenant.memories({ verbatim: true, conversation: 'a' });
  expect(stored.map(({ text }) => text).filter((text) => text !== 'Very well.')).toEqual([
    'I live in Tampere.',
    'My bicycle is green.',
  ]);
});

test("forgetting a memory erases the agent's echo of it", async () => {
  const [{ memory }] = await tenant.remember('I live in Tampere.');
  replies = [{ content: 'You live in Tampere. Enjoy the sauna tonight.' }];
  await say(createAgent({ model, middleware: [memtrailMiddleware({ client, space: 'main' })] }), 'Where do I live?');
  await tenant.forget({ memories: [memory.id] });
  const left = JSON.stringify(await tenant.memories());
  expect([left.includes('sauna'), left.includes('Tampere')]).toEqual([true, false]);
});

test("a run's context chooses the space, or no memory at all", async () => {
  const memory = memtrailMiddleware({
    client,
    space: ({ context }) => context.user,
    temporary: ({ context }) => context.incognito,
  });
  const contextSchema = z.object({ user: z.string().optional(), incognito: z.boolean().optional() });
  const agent = createAgent({ model, middleware: [memory], contextSchema });
  await say(agent, 'I live in Tampere.', { context: { user: 'aino' } });
  await say(agent, 'Where do I live?', { context: { user: 'ben' } });
  expect(lastPrompt()).not.toContain('Tampere');

  const position = await tenant.position();
  await say(agent, 'Where do I live? I play chess.', { context: { user: 'aino', incognito: true } });
  await expect(say(agent, 'I play chess.', { context: {} })).rejects.toThrow('gave no space');
  expect(await tenant.position()).toBe(position);
  await say(agent, 'Where do I live?', { context: { user: 'aino' } });
  expect(lastPrompt()).toContain('Tampere');
});

test('with the server down the agent still answers, and each failure is told', async () => {
  const errors = [];
  const options = {
    client: createClient({ url: providerUrl(), key: 'k' }),
    space: 'main',
    onError: ({ code }) => errors.push(code),
  };
  replies = [callTo('add_memory', { text: 'I live in Tampere.' })];
  const agent = createAgent({ model, tools: memtrailTools(options), middleware: [memtrailMiddleware(options)] });
  expect((await say(agent, 'I live in Tampere.')).messages.at(-1).text).toBe('Very well.');
  expect(lastPrompt()).toContain('This was not saved');
  expect(errors).toEqual(Array(4).fill('UNAVAILABLE'));
});

test('an agent stores and searches through the tools', async () => {
  replies = [
    callTo('add_memory', { text: 'I live in Tampere.' }),
    callTo('search_memory', { query: 'Where do I live?' }),
  ];
  const tools = memtrailTools({ client, space: ({ context }) => context.user });
  await say(createAgent({ model, tools, contextSchema: z.object({ user: z.string() }) }), 'Go on.', {
    context: { user: 'aino' },
  });
  expect(prompts.at(-1).at(-1)).toMatchObject({ role: 'tool', content: expect.stringContaining('Tampere') });
  expect(await tenant.memories()).toMatchObject([{ space: 'aino' }]);
});

test('the retriever gives documents with their sources', async () => {
  await tenant.ingest([{ title: 'Expenses', text: 'Claims are paid on the first Monday of the month.' }]);
  const retriever = new MemtrailRetriever({ client, spaces: ['main'], filter: { verbatim: true } });
  expect(await retriever.invoke('When are claims paid?')).toMatchObject([
    { pageContent: expect.stringContaining('first Monday'), metadata: { source: { title: 'Expenses' } } },
  ]);
});
