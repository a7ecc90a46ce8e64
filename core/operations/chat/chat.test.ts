/** The language model through the whole service: capture, chat and usage. */
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { Neo4jError } from 'neo4j-driver';
import { clientFor, type TestClient } from '../../../testing/client.ts';
import { facts, type ModelServer, PROVIDERS, startModelServer } from '../../../testing/model-server.ts';
import { useService } from '../../../testing/service.ts';
import { runJob } from '../../../workers/index.ts';
import { connect } from '../../../testing/sockets.ts';
import { openLanguageModel } from '../../models/language/index.ts';
import { createExtractor } from '../../reading/extract/model/index.ts';

let server: ModelServer;
let client: TestClient;
let today: string | null = null;
beforeAll(async () => void (server = await startModelServer()));
const service = useService(() => ({ env: server.env(), overrides: { now: () => today ?? new Date().toISOString() } }));
afterAll(() => server.close());

/** Gives the running service another model, or none. */
async function useModel(env: NodeJS.ProcessEnv) {
  const { core } = service;
  core.model = await openLanguageModel(env);
  core.extractor = createExtractor(core);
}

beforeEach(async () => {
  server.reset();
  today = null;
  await useModel(server.env());
  client = await service.tenant();
});
afterEach(() => void jest.restoreAllMocks());

const CHAT = `reply modelAnswered modelFailure context tokensSaved observed
  recall { id mode context items { memory { id text } } } decisions { index action rule memory { id text } }`;
const chat = (message: string, input: object = {}, as = client) =>
  as.mutate('chat', { space: 'main', conversation: 'c', message, ...input }, CHAT);
const COUNTS = 'calls inputTokens outputTokens tokensSaved failures sources recalls';
const usage = (args = '', as = client) =>
  as.gql(`{ usage${args} { total { ${COUNTS} } days { day counts { ${COUNTS} } } } }`);
const chats = () => server.requests.filter(({ sources }) => !sources);
const replies = (text: string) => (server.answer = ({ sources }) => (sources ? facts() : text));
const texts = async (filter = {}) => (await client.memories(filter)).map(({ text }) => text);
const password = ['Zq7', 'vK2p', '9xLm'].join('');

describe.each(PROVIDERS)('capture through %s', (provider) => {
  beforeEach(() => useModel(server.env(provider)));
  const ghent = { quote: 'Ik woon in Gent', relation: 'lives in', object: 'Gent' };

  test('sends messages in one call, without filler or secrets, and keeps what they bear out', async () => {
    server.answer = () => facts(ghent, { ...ghent, quote: 'Ik woon in Parijs', object: 'Parijs' });
    const messages = ['Ik woon in Gent.', 'ok thanks', `My password is ${password} for the shed`].map((text) => ({
      text,
    }));
    await client.observe({ messages });
    expect(server.requests).toMatchObject([{ provider, sources: { length: 2 } }]);
    expect(JSON.stringify(server.requests)).not.toContain(password);
    const [fact, ...others] = await client.facts();
    expect([fact.text, fact.evidence.nodes[0].quote, others]).toEqual(['User: Ik woon in Gent', 'Ik woon in Gent', []]);
    const { extractor } = await client.memory(fact.id, 'extractor { name version }');
    expect(extractor).toEqual({ name: `${provider}:stand-in`, version: '2' });
    const counted = {
      calls: 1,
      inputTokens: 100,
      outputTokens: 7,
      tokensSaved: 2,
      failures: 0,
      sources: 3,
      recalls: 0,
    };
    expect((await usage()).total).toEqual(counted);
  });

  test('defers to a checkpoint, once', async () => {
    server.answer = () => facts(ghent);
    await client.observe({ messages: [{ text: 'Ik woon in Gent.' }], defer: true });
    expect(server.requests).toEqual([]);
    for (let round = 0; round < 2; round++)
      await client.mutate('checkpoint', { space: 'main' }, 'decisions { action }');
    expect(server.requests).toHaveLength(1);
    expect(await texts({ verbatim: false })).toEqual(['User: Ik woon in Gent']);
  });

  test('falls back on the rules, and records it', async () => {
    server.answer = () => ({ status: 429 });
    await client.say('I live in Ghent.');
    expect(await texts({ verbatim: false })).toEqual(['User lives in Ghent']);
    expect((await usage()).total).toMatchObject({ calls: 1, failures: 1 });
  });
});

test('what the rules read during an outage is given to the model once it is back, and only that', async () => {
  const reread = async () => (await runJob(service.core, { tenant: client.tenant, name: 'rereading' })).counts;
  await client.say('Ik hou van thee.');
  server.answer = () => ({ status: 503 });
  await client.say('Ik woon in Gent.');
  expect(await reread()).toEqual([{ name: 'outages', count: 1 }]);

  server.reset();
  server.answer = () => facts({ quote: 'Ik woon in Gent', relation: 'lives in', object: 'Gent' });
  expect([await reread(), await reread()]).toEqual([[{ name: 'reread', count: 1 }], []]);
  expect(server.requests).toMatchObject([{ sources: [{ text: 'Ik woon in Gent.' }] }]);
  expect(await client.facts()).toMatchObject([{ triples: [{ relation: 'lives_in', object: 'Gent' }] }]);
});

describe('chat', () => {
  test('replies from memory and recent turns, observes both turns, and its echo can be forgotten', async () => {
    const [{ memory }] = await client.remember('My cat is called Biscuit');
    replies('Your cat is called Biscuit. Anything else today?');
    const first = await chat('What is my cat called?', { instructions: 'Speak like a vet.' });
    expect(first).toMatchObject({
      reply: expect.stringContaining('Biscuit'),
      modelAnswered: true,
      modelFailure: null,
      observed: true,
    });
    expect(first.decisions).toMatchObject([0, 1].map((index) => ({ index, action: 'SAVE' })));
    expect(chats()[0]?.instructions).toMatch(/^Speak like a vet\.[^]*<memories>[^]*Biscuit/);

    await client.forget({ memories: [memory.id] });
    replies('I have no note of that.');
    await chat(`And her breed? My password is ${password}`, { speaker: 'Ines' });
    expect(chats()[1]?.turns).toEqual([
      { role: 'user', text: 'What is my cat called?' },
      { role: 'assistant', text: '[erased] Anything else today?' },
      { role: 'user', text: expect.stringMatching(/^Ines: And her breed\? My password is \[secret:/) },
    ]);
    expect(JSON.stringify(chats()[1])).not.toMatch(new RegExp(`Biscuit|${password}`));
  });

  test('shows the model no held words, tool output or turn above its audience', async () => {
    const messages = [
      { text: 'The garden looks lovely. I was diagnosed with epilepsy.' },
      { text: 'Forecast says hailstones', role: 'TOOL' },
      { text: 'Write to me at ines@example.org' },
    ];
    await client.observe({ conversation: 'c', messages });
    await chat('What should I plant?', { audience: 'public' });
    expect(chats()[0]?.turns).toEqual([
      { role: 'user', text: 'The garden looks lovely. [held]\n\nWhat should I plant?' },
    ]);
    expect(JSON.stringify(chats())).not.toMatch(/epilepsy|hailstones|ines@/);
  });

  test('a reply is not kept where memory was erased while it was written', async () => {
    const [{ memory }] = await client.remember('My cat is called Biscuit');
    server.answer = async ({ sources }) => {
      if (sources) return facts();
      await client.forget({ memories: [memory.id] });
      return 'Your cat is called Biscuit.';
    };
    const { decisions } = await client.mutate(
      'chat',
      { space: 'main', message: 'What is my cat called?' },
      'decisions { index rule }',
    );
    expect(decisions.at(-1)).toEqual({ index: 1, rule: 'erasure' });
    expect(await texts()).toEqual(['What is my cat called?']);
  });

  test('a retry is answered with the stored reply, and other text under its id is a conflict', async () => {
    replies('Tomatoes suit a sunny wall.');
    await chat('What should I plant?', { externalId: 'm1' });
    server.reset();
    expect(await chat('What should I plant?', { externalId: 'm1' })).toMatchObject({
      reply: 'Tomatoes suit a sunny wall.',
    });
    await expect(chat('What should I cook?', { externalId: 'm1' })).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(server.requests).toEqual([]);
    expect(await texts()).toHaveLength(2);
  });

  test.each([
    ['NOT_CONFIGURED', /^No language model is configured/, 0],
    ['RATE_LIMITED', /^The language model did not answer/, 1],
  ])('%s: says so, answers with what it recalled, and does not store that', async (modelFailure, opening, failures) => {
    await client.remember('My cat is called Biscuit');
    if (modelFailure === 'NOT_CONFIGURED') await useModel({});
    server.answer = ({ sources }) => (sources ? facts() : { status: 429 });
    const answer = await chat('What is my cat called?');
    expect(answer).toMatchObject({
      reply: expect.stringMatching(opening),
      modelAnswered: false,
      modelFailure,
      observed: true,
    });
    expect(answer.reply).toContain('Biscuit');
    expect(await texts()).toEqual(['My cat is called Biscuit', 'What is my cat called?']);
    expect((await usage()).total.failures).toBe(failures);
  });

  test('a temporary chat reads nothing, and leaves only what it cost', async () => {
    await client.say('My cat is called Biscuit', { conversation: 'c' });
    const before = await client.position();
    const history = [{ role: 'ASSISTANT', text: `Hello. The password is ${password}` }];
    const answer = await chat('What is my cat called?', { temporary: true, history });
    expect(answer).toMatchObject({ modelAnswered: true, observed: false, recall: { mode: 'NONE' } });
    expect(chats()[0]?.turns.map(({ role }) => role)).toEqual(['user', 'assistant', 'user']);
    expect(JSON.stringify(chats())).not.toMatch(new RegExp(`Biscuit|${password}`));
    const left = await client.gql(`{ events(order: NEWEST_FIRST, first: 1) { nodes { position type space data } } }`);
    expect(left.nodes).toMatchObject([{ position: before + 1, type: 'model.used', space: null, data: { calls: 1 } }]);
  });

  test('replies with the database down, through the model only for a caller who was verified', async () => {
    const { db } = service.core;
    const outage = Object.assign(Object.create(Neo4jError.prototype), { code: 'ServiceUnavailable', retryable: true });
    const run = db.run.bind(db);
    let keysReadable = false;
    jest.spyOn(db, 'transact').mockRejectedValue(outage);
    jest
      .spyOn(db, 'run')
      .mockImplementation((query, params) =>
        keysReadable && query.name === 'access/find-key' ? run(query, params) : Promise.reject(outage),
      );
    const unread = { observed: false, decisions: [], recall: { mode: 'NONE' } };
    expect(await chat('I live in Ghent')).toMatchObject({
      ...unread,
      reply: expect.stringMatching(/not stored/),
      modelAnswered: false,
    });
    expect(server.requests).toEqual([]);
    keysReadable = true;
    expect(await chat('I live in Ghent')).toMatchObject({ ...unread, modelAnswered: true });
  });

  test('a request that is refused spends nothing', async () => {
    const keyed = async (permissions: string[], input = {}) =>
      clientFor(client.url, await client.newKey(permissions, input));
    for (const as of [
      await keyed(['READ']),
      await keyed(['WRITE']),
      await keyed(['READ', 'WRITE'], { spaces: ['other'] }),
    ]) {
      await expect(chat('I live in Ghent', {}, as)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    }
    for (const input of [
      { message: ' ' },
      { maxTokens: -1 },
      { audience: 'nobody' },
      { history: [{ role: 'TOOL', text: 'x' }] },
    ]) {
      await expect(chat('I live in Ghent', input)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    }
    expect(server.requests).toEqual([]);
  });

  test('compression keeps what bears on the message, and falls back on the whole context', async () => {
    const text = `The harbour was dredged last spring. Gulls nest on the old crane. The ferry to Skarvik leaves at 07:40.
      A bakery opened beside the customs house. The museum shows model ships. Parking is free in winter.`;
    await client.ingest([{ title: 'Harbour (north) notes', text }]);
    const ask = () => chat('When does the ferry leave?', { compress: true, conversation: null });
    const short = await ask();
    expect(short.context).toMatch(/"Harbour \(north\) notes"\) .*… .*ferry to Skarvik leaves at 07:40/);
    expect(short.recall.context).toContain('Gulls');
    expect(chats()[0]?.instructions.endsWith(short.context)).toBe(true);
    expect(short.tokensSaved).toBeGreaterThan(15);
    expect((await usage()).total.tokensSaved).toBe(short.tokensSaved);

    jest.spyOn(service.core.embedder, 'embedTexts').mockRejectedValue(new Error('down'));
    const whole = await ask();
    expect(whole).toMatchObject({ context: whole.recall.context, tokensSaved: 0, modelAnswered: true });
    expect(whole.context).toContain('Gulls');
  });

  test('streams the reply, replaces one that breaks off, and codes a refusal', async () => {
    const socket = await connect(client);
    const stream = (message: string) =>
      socket
        .subscribe(`subscription ($input: ChatInput!) { chat(input: $input) { text chat { ${CHAT} } } }`, {
          input: { space: 'main', message },
        })
        .until((update) => update.chat !== null);
    try {
      replies('Plant some tomatoes.');
      const updates = await stream('What should I plant?');
      expect(updates.map(({ text }) => text)).toEqual(['Plant', ' some', ' tomatoes.', '']);
      expect(updates.at(-1).chat.decisions.at(-1).memory.text).toBe('Plant some tomatoes.');

      server.answer = ({ sources }) => (sources ? facts() : { breakAfter: 'Cook some' });
      expect((await stream('What should I cook?')).at(-1).chat).toMatchObject({
        modelFailure: 'UNAVAILABLE',
        observed: true,
      });
      expect(await texts()).not.toContain('Cook some');
      await expect(stream(' ')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    } finally {
      await socket.close();
    }
  });
});

test('usage is summed by day and period, within the tenant and the key’s spaces', async () => {
  today = '2031-05-01T23:59:59.000Z';
  await client.say('I live in Ghent.');
  today = '2031-05-02T00:00:00.000Z';
  await client.say('I live in Turin.', { space: 'other' });
  await client.recall('Where do I live?', { spaces: ['main', 'other'] });

  expect(await usage()).toMatchObject({
    total: { calls: 2, inputTokens: 200, sources: 2, recalls: 1 },
    days: [
      { day: '2031-05-01', counts: { calls: 1, sources: 1, recalls: 0 } },
      { day: '2031-05-02', counts: { calls: 1, sources: 1, recalls: 1 } },
    ],
  });
  expect((await usage('(since: "2031-05-02")')).days).toMatchObject([{ day: '2031-05-02' }]);
  expect((await usage('(until: "2031-05-02")')).days).toMatchObject([{ day: '2031-05-01' }]);
  await expect(usage('(since: "2031-05-02", until: "2031-05-01")')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });

  const auditor = clientFor(client.url, await client.newKey(['AUDIT'], { spaces: ['other'] }));
  expect((await usage('', auditor)).total).toMatchObject({ calls: 1, sources: 1, recalls: 1 });
  await expect(usage('(space: "main")', auditor)).rejects.toMatchObject({ code: 'FORBIDDEN' });
  await expect(usage('', clientFor(client.url, await client.newKey(['READ'])))).rejects.toMatchObject({
    code: 'FORBIDDEN',
  });
  expect(await usage('', await service.tenant())).toMatchObject({ total: { calls: 0, sources: 0 }, days: [] });
});
