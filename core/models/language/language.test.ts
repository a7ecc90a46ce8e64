import { afterAll, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { z } from 'zod';
import { type ModelServer, PROVIDERS, startModelServer, TOKENS } from '../../../testing/model-server.ts';
import { type Breaker, createBreaker, type Health } from './breaker.ts';
import { openLanguageModel, type Prompt } from './index.ts';
import { readModelSettings } from './settings.ts';

let server: ModelServer;
beforeAll(async () => void (server = await startModelServer()));
beforeEach(() => server.reset());
afterAll(() => server.close());

const prompt: Prompt = { instructions: 'Be brief.', turns: [{ role: 'user', text: 'Name a heron.' }] };
const schema = z.object({ birds: z.array(z.object({ name: z.string(), legs: z.int().max(2) })) });
const birds = { birds: [{ name: 'grey heron', legs: 2 }] };
const paid = { calls: 1, inputTokens: TOKENS.input, outputTokens: TOKENS.output };

describe('settings', () => {
  test('a key alone configures nothing', async () => {
    expect(await openLanguageModel({ OPENAI_API_KEY: 'k', ANTHROPIC_API_KEY: 'k', MEMTRAIL_MODEL: ' ' })).toBeNull();
  });

  test('a provider’s key goes to that provider alone', () => {
    const env = { MEMTRAIL_MODEL: 'OpenAI:llama3.2:3b', OPENAI_API_KEY: 'own' };
    expect(readModelSettings(env)).toMatchObject({ name: 'llama3.2:3b', key: 'own', url: 'https://api.openai.com/v1' });
    expect(readModelSettings({ ...env, MEMTRAIL_MODEL_URL: server.url })?.key).toBe('none');
    expect(readModelSettings({ MEMTRAIL_MODEL: 'google:g', GOOGLE_API_KEY: 'own' })?.key).toBe('own');
  });

  test.each([
    [{ MEMTRAIL_MODEL: 'gpt-4.1' }, /openai:NAME/],
    [{ MEMTRAIL_MODEL: 'anthropic:claude' }, /ANTHROPIC_API_KEY/],
    [{ MEMTRAIL_MODEL: 'openai:m', MEMTRAIL_MODEL_URL: 'localhost:11434' }, /MEMTRAIL_MODEL_URL.*http/],
    [{ MEMTRAIL_MODEL: 'openai:m', OPENAI_API_KEY: 'k', MEMTRAIL_MODEL_TIMEOUT: '30s' }, /TIMEOUT must be seconds/],
  ])('%j is refused with its cause', (env, cause) => expect(() => readModelSettings(env)).toThrow(cause));
});

describe.each(PROVIDERS)('%s', (provider) => {
  const key = `key-${provider}`;
  const open = async (env = {}) =>
    (await openLanguageModel({ ...server.env(provider), MEMTRAIL_MODEL_KEY: key, ...env }))!;

  test('answers in text, in pieces and to a schema, and counts the tokens', async () => {
    const model = await open();
    server.answer = (request) => (request.schema ? JSON.stringify(birds) : 'The grey heron.');
    const pieces: string[] = [];
    const whole = { failure: null, value: 'The grey heron.', usage: paid };
    expect(await model.text(prompt)).toEqual(whole);
    expect(await model.stream(prompt, (piece) => pieces.push(piece))).toEqual(whole);
    expect(pieces).toEqual(['The', ' grey', ' heron.']);
    expect(await model.structured(prompt, schema)).toEqual({ failure: null, value: birds, usage: paid });

    const sent = server.requests[2]!;
    expect(sent).toMatchObject({ provider, ...prompt });
    expect(JSON.stringify(sent.headers)).toContain(key);
    expect(sent.schema.required).toEqual(['birds']);
    expect(JSON.stringify(sent.schema)).not.toMatch(/maximum|\$schema/);
    expect(sent.schema.properties.birds.items.additionalProperties).toBe(provider === 'google' ? undefined : false);
  });

  test.each([
    ['rate-limited', { status: 429 }],
    ['unavailable', { status: 500 }],
    ['unavailable', { status: 401 }],
    ['refused', { refuse: true as const }],
    ['malformed', '{"birds": [{"na'],
    ['malformed', '{"birds": [{"name": "heron", "legs": 3}]}'],
  ])('says %s for %j, with no content or key', async (failure, reply) => {
    server.answer = () => reply;
    const answer = await (await open()).structured(prompt, schema);
    expect(answer).toMatchObject({ failure, usage: { calls: 1 } });
    if (failure === 'malformed') expect(answer.usage).toEqual(paid);
    expect(JSON.stringify(answer)).not.toMatch(/heron|key-/);
  });

  test('a stream that is refused or breaks is a failure', async () => {
    const model = await open();
    server.answer = () => ({ refuse: true });
    expect((await model.stream(prompt, () => undefined)).failure).toBe('refused');
    server.answer = () => ({ breakAfter: 'The grey' });
    expect((await model.stream(prompt, () => undefined)).failure).toBe('unavailable');
  });

  test('a caller who leaves stops the call, and the next one is still made', async () => {
    const model = await open();
    for (let round = 0; round < 3; round++) {
      const leaving = new AbortController();
      server.answer = () => (leaving.abort(), { hang: true });
      expect((await model.stream({ ...prompt, signal: leaving.signal }, () => undefined)).failure).toBe('unavailable');
    }
    server.reset();
    expect((await model.text(prompt)).failure).toBeNull();
  });

  test('after a timeout the provider is not waited for again', async () => {
    const model = await open({ MEMTRAIL_MODEL_TIMEOUT: '0.2' });
    server.answer = () => ({ hang: true });
    expect(await model.text(prompt)).toMatchObject({ failure: 'timeout', usage: { calls: 1 } });
    expect(await model.text(prompt)).toMatchObject({ failure: 'timeout', usage: { calls: 0 } });
  });

  test('a provider that says when to come back is not called before then', async () => {
    const model = await open();
    server.answer = () => ({ status: 429, retryAfter: 120 });
    expect(await model.text(prompt)).toMatchObject({ failure: 'rate-limited', usage: { calls: 1 } });
    expect(await model.text(prompt)).toMatchObject({ failure: 'rate-limited', usage: { calls: 0 } });
  });

  test.each([
    ['API key not valid. Please pass a valid API key.', 'unavailable', /key or its account/],
    ['prompt is too long: 250000 tokens > 200000 maximum', 'refused', /too long/],
  ])('a 400 that says %j is not taken for a refused schema', async (message, failure, detail) => {
    server.answer = () => ({ status: 400, message });
    const answer = await (await open()).structured(prompt, schema);
    expect(answer).toMatchObject({ failure, detail: expect.stringMatching(detail), usage: { calls: 1 } });
  });

  test('an endpoint that rejects schemas is given them in words', async () => {
    const model = await open();
    server.answer = (request) => (request.schema ? { status: 400 } : `\`\`\`json\n${JSON.stringify(birds)}\n\`\`\``);
    expect(await model.structured(prompt, schema)).toMatchObject({ value: birds, usage: { calls: 2 } });
    expect(await model.structured(prompt, schema)).toMatchObject({ value: birds, usage: { calls: 1 } });
    expect(server.requests[2]?.instructions).toContain('"legs"');
  });
});

test('LangChain neither traces nor prints a prompt, whatever the environment says', async () => {
  const { LangChainTracer } = await import('@langchain/core/tracers/tracer_langchain');
  const { ConsoleCallbackHandler } = await import('@langchain/core/tracers/console');
  const spies = [
    jest.spyOn(LangChainTracer.prototype, 'onRunCreate'),
    jest.spyOn(ConsoleCallbackHandler.prototype, 'onLLMStart'),
  ];
  const tracing = { LANGSMITH_TRACING: 'true', LANGCHAIN_VERBOSE: 'true', LANGSMITH_ENDPOINT: server.url };
  const env = jest.replaceProperty(process, 'env', { ...process.env, ...tracing });
  try {
    for (const provider of PROVIDERS) {
      const model = (await openLanguageModel(server.env(provider)))!;
      expect((await model.text(prompt)).failure).toBeNull();
      expect((await model.stream(prompt, () => undefined)).failure).toBeNull();
    }
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  } finally {
    env.restore();
  }
});

test('calls are bounded, and a reply does not wait behind extraction', async () => {
  const model = (await openLanguageModel({ ...server.env(), MEMTRAIL_MODEL_CONCURRENCY: '2' }))!;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  server.answer = (request) => (request.schema ? held.then(() => JSON.stringify(birds)) : 'Here.');
  const extractions = Promise.all([1, 2, 3, 4, 5].map(() => model.structured(prompt, schema)));
  while (server.requests.length < 2) await new Promise((resolve) => setTimeout(resolve, 10));
  expect((await model.text(prompt)).failure).toBeNull();
  expect(server.requests).toHaveLength(3);
  release();
  expect((await extractions).map(({ failure }) => failure)).toEqual(Array(5).fill(null));
});

test('an answer to a prompt that the server cut to its context is not used', async () => {
  const model = (await openLanguageModel(server.env()))!;
  const read = jest.replaceProperty(TOKENS, 'input', 4096);
  try {
    const long = { ...prompt, instructions: 'Name each heron on the lake. '.repeat(1_000) };
    expect(await model.text(long)).toMatchObject({ failure: 'refused', detail: expect.stringContaining('OLLAMA') });
    expect((await model.text(prompt)).failure).toBeNull();
  } finally {
    read.restore();
  }
});

test('a wait that the provider asks for lasts that long, whatever else comes back meanwhile', () => {
  let now = 0;
  const breaker = createBreaker(() => now);
  const [limited, served] = [breaker(), breaker()];
  limited('rate-limited', 2_000);
  served('up');
  expect(breaker()).toBe('rate-limited');
  now = 2_000;
  expect(breaker()).toEqual(expect.any(Function));
});

test('a pause ends with one trial call, and doubles while the provider stays down', () => {
  let now = 0;
  const breaker: Breaker = createBreaker(() => now);
  const begin = () => breaker() as (health: Health) => void;
  for (const health of ['unavailable', 'unavailable', 'up', 'unknown', 'unavailable', 'unavailable'] as const)
    begin()(health);
  begin()('rate-limited');
  expect(breaker()).toBe('rate-limited');
  now = 10_000;
  const trial = begin();
  expect(breaker()).toBe('rate-limited');
  trial('unavailable');
  now = 29_999;
  expect(breaker()).toBe('unavailable');
  now = 30_000;
  begin()('up');
  expect([breaker(), breaker()]).toEqual([expect.any(Function), expect.any(Function)]);
});
