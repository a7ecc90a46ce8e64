/** Plans from outside: the API, a second process, MCP, the commands and Stripe's webhook. And `memtrail smoke`. */
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect as connectTcp } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Command } from 'commander';
import Stripe from 'stripe';
import { addClientCommands, runProgram } from '../clients/cli/index.ts';
import { createClient } from '../clients/sdk/index.ts';
import { restoreBackup, writeLedger } from '../core/operations/backup/index.ts';
import { clientFor } from '../testing/client.ts';
import { startModelServer, TOKENS } from '../testing/model-server.ts';
import { scratchFolders } from '../testing/scratch.ts';
import { startTestService } from '../testing/service.ts';
import { connect } from '../testing/sockets.ts';

const PLANS = `
default: free
plans:
  free: { monthly: { sources: 4, recalls: 2 } }
  thrifty: { monthly: { modelTokens: 50 } }
  team: { monthly: { sources: 100 }, stripePrices: [price_team] }
  large: { stripePrices: [price_large] }`;
const PLAN = 'name setBy until sources { used limit } recalls { used limit } modelTokens { used limit }';
const SECRET = ['whsec', randomBytes(16).toString('hex')].join('_');
const OVER = { code: 'QUOTA_EXCEEDED' };

const folder = scratchFolders();
const environment = process.env;
/** It stands still, so that what a process has cached is old only when a test says so. */
let clock = Date.parse('2031-03-10T12:00:00Z');
/** Two API processes' worth, of which the second has a language model. */
let service, other, model;

beforeAll(async () => {
  const env = { MEMTRAIL_PLANS: file('plans.yaml', PLANS), MEMTRAIL_STRIPE_WEBHOOK_SECRET: SECRET };
  const overrides = { now: () => new Date(clock).toISOString() };
  model = await startModelServer();
  service = await startTestService({ env, overrides });
  other = await startTestService({ env: { ...env, ...model.env() }, overrides, keysDir: service.keysDir });
}, 300_000);
afterAll(async () => {
  await Promise.all([other?.close(), model?.close()]);
  await service?.close();
});
afterEach(() => void (process.env = environment));

function file(name, content) {
  const path = join(folder(), name);
  writeFileSync(path, content);
  return path;
}

const planOf = (api) => api.gql(`{ plan { ${PLAN} } }`);
const setPlan = (tenant, plan) => clientFor(service.url, service.operatorKey).mutate('setPlan', { tenant, plan }, PLAN);
const crates = (count) => Array.from({ length: count }, (_, index) => ({ text: `Crate ${index} is on the quay.` }));
const chat = (api, input = {}) => api.mutate('chat', { space: 'main', message: 'Where is it?', ...input }, 'reply');
const planEvents = async (api) => (await api.events()).map(({ type }) => type).filter((type) => /^plan/.test(type));

async function usedUp() {
  const api = await service.tenant();
  await api.say('I live in Tartu.');
  await api.say('I was diagnosed with diabetes.');
  await api.observe({ messages: crates(2) });
  for (const query of ['home', 'crates']) await api.recall(query);
  return api;
}

async function memtrail(key, ...args) {
  const settings = { MEMTRAIL_URL: service.url, MEMTRAIL_KEY: key, MEMTRAIL_OPERATOR_KEY: service.operatorKey };
  process.env = { MEMTRAIL_HOME: folder(), ...settings };
  const written = { stdout: '', stderr: '' };
  const spies = ['stdout', 'stderr'].map((name) =>
    jest.spyOn(process[name], 'write').mockImplementation((text) => Boolean((written[name] += text))),
  );
  const program = new Command('memtrail');
  addClientCommands(program);
  await runProgram(program, ['node', 'memtrail', ...args]).finally(() => spies.forEach((spy) => spy.mockRestore()));
  const code = process.exitCode ?? 0;
  process.exitCode = 0;
  return { ...written, code };
}

test('a write that used up the quota can be sent again, and only what is new in it needs room', async () => {
  const api = await service.tenant();
  const messages = crates(3).map((message, index) => ({ ...message, externalId: `m${index}` }));
  const notes = (text) => api.ingest([{ text, externalId: 'notes' }]);
  await api.observe({ messages: messages.slice(0, 2) });
  await notes('Boats float.');
  await api.observe({ messages });
  const position = await api.position();
  await api.observe({ messages });
  await notes('Boats float.');
  await expect(notes('Boats sink.')).rejects.toMatchObject(OVER);
  await expect(api.observe({ messages, conversation: 'another' })).rejects.toMatchObject(OVER);
  expect([await api.position(), (await planOf(api)).sources.used]).toEqual([position, 4]);
});

describe('past a quota', () => {
  let api;
  beforeAll(async () => void (api = await usedUp()));

  test('every way in is refused, with no query but the check of the key', async () => {
    const position = await api.position();
    const header = { id: 'urn:a', type: ['Passport'], version: 1 };
    const [run, transact] = ['run', 'transact'].map((name) => jest.spyOn(service.core.db, name));
    for (const attempt of [
      () => api.say('One more.'),
      () => api.remember('I keep bees.'),
      () => api.ingest([{ text: 'Boats float.' }]),
      () => api.recall('home'),
      () => chat(api),
      () => api.gql('mutation { seedCoreFact(input: { space: "main", text: "I sail." }) { decisions { rule } } }'),
      () => api.mutate('importPassport', { space: 'main', header, records: [{}] }, 'decisions { rule }'),
    ]) {
      await expect(attempt()).rejects.toMatchObject({ ...OVER, message: expect.stringContaining('2031-04-01') });
    }
    const asked = run.mock.calls
      .map(([{ name }]) => name)
      .filter((name) => /^(plans|records|recall|capture)/.test(name));
    expect([asked, transact.mock.calls]).toEqual([[], []]);
    jest.restoreAllMocks();

    const socket = await connect(api);
    const stream = socket.subscribe('subscription { chat(input: { space: "main", message: "Hello" }) { text } }');
    await expect(stream.until(1)).rejects.toMatchObject(OVER);
    await socket.close();
    expect(await api.position()).toBe(position);
  });

  test('a key that may not write learns nothing of it, and what is temporary goes through', async () => {
    const reader = clientFor(api.url, await api.newKey(['READ']));
    await expect(reader.say('One more.')).rejects.toMatchObject({ code: 'FORBIDDEN' });
    const limited = clientFor(api.url, await api.newKey(['AUDIT'], { spaces: ['main'] }));
    await expect(planOf(limited)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect(await api.observe({ messages: crates(1), temporary: true })).toMatchObject([{ rule: 'temporary' }]);
  });

  test('a session goes on without context, and says why', async () => {
    expect(await createClient(api).session({ space: 'main' }).context('home')).toMatchObject({ text: '', error: OVER });
  });

  test('an agent is refused over MCP, and can still find what to forget', async () => {
    const agent = new Client({ name: 'test', version: '1' });
    const requestInit = { headers: { authorization: `Bearer ${api.key}` } };
    await agent.connect(new StreamableHTTPClientTransport(new URL('/mcp', api.url), { requestInit }));
    const call = (name, input) => agent.callTool({ name, arguments: { space: 'main', ...input } });
    expect((await call('add_memory', { text: 'I keep bees.' })).content[0].text).toMatch(/^QUOTA_EXCEEDED/);
    expect((await call('search_memory', { query: 'home' })).content[0].text).toMatch(/^QUOTA_EXCEEDED/);
    const { candidates } = (await call('forget_memory', { description: 'that I live in Tartu' })).structuredContent;
    expect(candidates[0].text).toContain('Tartu');
    await agent.close();
  });

  test('export, review, correction, holds, consent, audit and erasure go on', async () => {
    expect((await api.gql('{ passport(space: "main") { text } }')).text).toContain('Tartu');
    expect(await api.decide((await api.reviews())[0].id, true)).toMatchObject({ state: 'APPROVED' });
    const [{ id }] = await api.facts({ contains: 'Tartu' });
    await api.mutate('editMemory', { id, text: 'I live in Riga.' }, 'id');
    const hold = await api.mutate('placeHold', { target: { space: 'main' }, reason: 'a dispute' }, 'id');
    await api.mutate('liftHold', hold, 'id');
    for (const name of ['grantConsent', 'withdrawConsent'])
      await api.mutate(name, { space: 'main', purpose: 'support' }, 'state');
    const headers = { authorization: `Bearer ${api.key}` };
    expect(await (await fetch(new URL('/audit/export', api.url), { headers })).text()).toContain('recall.served');
    expect((await api.forget({ space: 'main' })).receipt).toEqual(expect.any(String));
    expect(await api.gql('{ verifyLedger { problems } }')).toEqual({ problems: [] });
  });

  test('erasing gives nothing back, and a new month does', async () => {
    await expect(api.say('One more.')).rejects.toMatchObject(OVER);
    clock = Date.parse('2031-03-31T23:59:59Z');
    await expect(api.say('One more.')).rejects.toMatchObject(OVER);
    clock += 1_000;
    await api.say('The ferry is late.');
    const fresh = { until: '2031-05-01T00:00:00.000Z', sources: { used: 1, limit: 4 }, recalls: { used: 0 } };
    expect(await planOf(api)).toMatchObject(fresh);
    expect(await planOf(clientFor(other.url, api.key))).toMatchObject(fresh);
  });
});

test('requests that race take exactly the quota, and one that stores nothing takes none of it', async () => {
  const api = await service.tenant();
  await expect(api.observe({ messages: crates(5) })).rejects.toThrow('no room for 5 more sources');
  const pictured = crates(3).map((message) => ({ ...message, image: { data: 'AA==' } }));
  await expect(api.observe({ messages: pictured })).rejects.toThrow('no room for 6 more sources');
  const invalid = [api.remember(' '), api.remember(' ')];
  const outcomes = await Promise.allSettled([...invalid, ...crates(9).map(({ text }) => api.say(text))]);
  expect(outcomes.filter(({ status }) => status === 'fulfilled')).toHaveLength(4);
  expect((await planOf(api)).sources.used).toBe(4);
});

test('a streamed chat gives back what it held, and a recall of several spaces counts once', async () => {
  const api = await service.tenant();
  const socket = await connect(api);
  const query = 'subscription { chat(input: { space: "main", message: "The ferry is late." }) { chat { reply } } }';
  await socket.subscribe(query).until((update) => update.chat);
  await api.recall('ferry', { spaces: ['main', 'other'] });
  await expect(api.recall('ferry')).rejects.toMatchObject(OVER);
  await socket.close();
  const { total } = await api.gql('{ usage { total { sources recalls } } }');
  expect(await planOf(api)).toMatchObject({ sources: { used: total.sources }, recalls: { used: total.recalls } });
});

test('another process learns of use, and of a new plan, within five seconds', async () => {
  const api = await service.tenant();
  const there = clientFor(other.url, api.key);
  await there.recall('home');
  await api.recall('home');
  await expect(api.recall('home')).rejects.toMatchObject(OVER);
  clock += 5_000;
  await expect(there.recall('home')).rejects.toMatchObject(OVER);
  await setPlan(api.tenant, 'team');
  await api.recall('home');
  clock += 5_000;
  expect((await there.recall('home')).id).toEqual(expect.any(String));
});

test('once the tokens are spent the model is not asked again, and recall goes on', async () => {
  const { key, tenant } = await service.tenant();
  await setPlan(tenant, 'thrifty');
  const api = clientFor(other.url, key);
  await api.say('I live in Tartu.');
  for (const attempt of [() => api.say('I sail.'), () => chat(api), () => chat(api, { temporary: true })])
    await expect(attempt()).rejects.toThrow('no model tokens left');
  expect(model.requests).toHaveLength(1);
  expect((await planOf(api)).modelTokens).toEqual({ used: TOKENS.input + TOKENS.output, limit: 50 });
  expect((await api.recall('Where do I live?')).context).toContain('Tartu');
});

test('a plan is an event in the ledger, and comes back with a backup', async () => {
  const api = await service.tenant();
  expect(await setPlan(api.tenant, ' Team ')).toMatchObject({ name: 'team', setBy: 'OPERATOR' });
  await setPlan(api.tenant, 'team');
  expect(await planEvents(api)).toEqual(['plan.set']);
  await expect(setPlan(api.tenant, 'gold')).rejects.toThrow('free, thrifty, team, large');
  await expect(setPlan('0'.repeat(32), 'team')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await api.say('The ferry is late.');
  const backup = [];
  for await (const text of writeLedger(service.core, api.tenant, 'encrypted')) backup.push(text);

  await api.observe({ messages: crates(2) });
  expect(await setPlan(api.tenant, null)).toMatchObject({ name: 'free', setBy: 'DEFAULT', sources: { used: 3 } });
  const lines = async function* () {
    yield* backup.join('').trimEnd().split('\n');
  };
  await restoreBackup(service.core, lines, [api.tenant]);
  expect(await planOf(api)).toMatchObject({ name: 'team', sources: { used: 1 } });
  expect(await api.gql('{ verifyLedger { problems } }')).toEqual({ problems: [] });
});

test('an import fills the quota and stops, and finishes once the operator has changed the plan', async () => {
  const { key, tenant } = await service.tenant();
  const rows = crates(7).map((row) => JSON.stringify({ ...row, role: 'user' }));
  const run = () => memtrail(key, 'import', file('crates.jsonl', rows.join('\n')), '--space', 'main');
  expect(await run()).toMatchObject({ code: 8, stderr: expect.stringContaining('no sources left') });
  expect((await memtrail(key, 'stats', '--no-json')).stdout).toMatch(/plan is free[^]*sources +4 +4 \(used up\)/);
  expect(await memtrail(key, 'tenants', 'plan', tenant, 'team')).toMatchObject({ code: 0 });
  expect(await run()).toMatchObject({ code: 0 });
  const { stdout } = await memtrail(key, 'tenants', 'plan', tenant, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ name: 'team', sources: { used: 7, limit: 100 } });
});

describe('Stripe’s webhook', () => {
  const items = (price) => ({ object: 'list', data: [{ object: 'subscription_item', price: { id: price } }] });

  function event(change, created, tenant, { id = 'sub_1', status = 'active', price = 'price_team', was } = {}) {
    const object = { id, object: 'subscription', status, metadata: { memtrail_tenant: tenant }, items: items(price) };
    const data = { object, previous_attributes: was };
    const type = `customer.subscription.${change}`;
    return { id: `evt_${randomBytes(8).toString('hex')}`, object: 'event', type, created, data };
  }

  async function deliver(sent, { change = (text) => text, ...signing } = {}) {
    const payload = JSON.stringify(sent, null, 2);
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: SECRET, ...signing });
    const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature };
    const response = await fetch(new URL('/webhooks/stripe', service.url), {
      method: 'POST',
      headers,
      body: change(payload),
    });
    return { status: response.status, ...(await response.json()) };
  }

  test('takes only what Stripe signed just now', async () => {
    const api = await service.tenant();
    const paid = event('created', 100, api.tenant);
    for (const wrong of [
      { secret: `${SECRET}0` },
      { timestamp: Math.floor(Date.now() / 1000) - 600 },
      { change: (text) => text.replace('price_team', 'price_large') },
      { change: () => '' },
    ]) {
      expect(await deliver(paid, wrong)).toMatchObject({ status: 400 });
    }
    expect(await planEvents(api)).toEqual([]);
  });

  test('accepts what it has no use for, so that Stripe does not send it again', async () => {
    const invoice = { id: 'evt_1', object: 'event', type: 'invoice.paid', data: { object: {} } };
    for (const sent of [invoice, ...[undefined, 'nobody', '0'.repeat(32)].map((id) => event('created', 1, id))])
      expect(await deliver(sent)).toEqual({ status: 200, recorded: false });
  });

  test('follows a subscription through events that are late, repeated and of one second', async () => {
    const api = await service.tenant();
    const name = async () => (await planOf(api)).name;
    const created = event('created', 100, api.tenant, { status: 'incomplete' });
    const paid = event('updated', 100, api.tenant, { was: { status: 'incomplete' } });
    const grown = event('updated', 100, api.tenant, { price: 'price_large', was: { items: items('price_team') } });
    for (const sent of [grown, paid, created]) await deliver(sent);
    await Promise.all([deliver(paid), deliver(created)]);
    expect(await planOf(api)).toMatchObject({ name: 'large', setBy: 'STRIPE' });
    expect(await planEvents(api)).toHaveLength(3);

    await deliver(event('created', 200, api.tenant, { id: 'sub_2' }));
    expect(await name()).toBe('large');
    await deliver(event('deleted', 300, api.tenant, { status: 'canceled', price: 'price_large' }));
    await deliver(event('updated', 300, api.tenant, { price: 'price_large', was: { cancel_at: null } }));
    expect(await name()).toBe('team');

    await setPlan(api.tenant, 'thrifty');
    await deliver(event('updated', 400, api.tenant, { id: 'sub_2', status: 'unpaid', was: { status: 'past_due' } }));
    expect(await name()).toBe('thrifty');
    expect((await setPlan(api.tenant, null)).name).toBe('free');
  });

  test('moves the plan with a subscription that passes to another tenant', async () => {
    const [first, second] = [await service.tenant(), await service.tenant()];
    await deliver(event('updated', 200, second.tenant, { was: { metadata: { memtrail_tenant: first.tenant } } }));
    await deliver(event('created', 100, first.tenant));
    expect([(await planOf(first)).name, (await planOf(second)).name]).toEqual(['free', 'team']);
  });
});

describe('memtrail smoke', () => {
  /** What a deployment has before the API: a proxy that serves a console, and may not know WebSockets. */
  async function proxy({ sockets }) {
    const { port } = new URL(service.url);
    const server = createServer((incoming, response) => {
      if (incoming.url === '/') return void response.end('<script type="module" src="/assets/index.js"></script>');
      if (incoming.url === '/assets/index.js') return void response.setHeader('content-type', 'text/javascript').end();
      const { url: path, method, headers } = incoming;
      const onward = request({ host: '127.0.0.1', port, path, method, headers });
      incoming
        .pipe(onward)
        .on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    });
    server.on('upgrade', ({ url, headers }, socket) => {
      if (!sockets) return void socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
      const onward = connectTcp(Number(port), '127.0.0.1');
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      onward.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
      pipeline(socket, onward, socket, () => undefined);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
  }

  async function smoke(api, options) {
    const { url, close } = await proxy(options);
    const { code, stdout } = await memtrail(api.key, 'smoke', url, '--json').finally(close);
    const amiss = JSON.parse(stdout).checks.filter(({ result }) => result !== 'ok');
    return { code, amiss };
  }

  test('passes under the strictest policy, and leaves no space or memory', async () => {
    const api = await service.tenant();
    await api.mutate('setPolicy', { yaml: 'preset: strict' }, 'hash');
    expect(await smoke(api, { sockets: true })).toEqual({ code: 0, amiss: [] });
    expect([await api.memories(), await api.gql('{ spaces { nodes { name } } }')]).toEqual([[], { nodes: [] }]);
  });

  test('names a proxy that drops WebSockets, and still erases what it wrote', async () => {
    const api = await service.tenant();
    expect(await smoke(api, { sockets: false })).toMatchObject({
      code: 1,
      amiss: [{ name: 'subscription', detail: expect.stringContaining('proxy') }],
    });
    expect(await api.memories()).toEqual([]);
  });

  test('writes nothing with a key that could not erase it', async () => {
    const api = await service.tenant();
    const { code, amiss } = await smoke({ key: await api.newKey(['READ', 'WRITE']) }, { sockets: true });
    expect([code, amiss.map(({ result }) => result)]).toEqual([1, ['failed', ...Array(4).fill('skipped')]]);
    expect(await api.memories()).toEqual([]);
  });
});
