import { once } from 'node:events';
import { request } from 'node:http';
import { afterEach, describe, expect, test } from '@jest/globals';
import { getIntrospectionQuery } from 'graphql';
import { auditServer } from 'graphql-http';
import { pino } from 'pino';
import { clientFor, MEMORY } from '../testing/client.ts';
import { useService } from '../testing/service.ts';
import { connect } from '../testing/sockets.ts';
import { createGate } from './gate.ts';
import { listen, type Listening, type ListenOptions } from './index.ts';
import { API_LIMITS } from './limits.ts';
import { createRateLimit } from './rate.ts';

const service = useService();

const servers: Listening[] = [];
afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));

async function serverWith(limits: ListenOptions['limits'], api = {}): Promise<string> {
  servers.push(await listen({ ...service, env: {}, ...api }, { host: '127.0.0.1', port: 0, limits }));
  return servers.at(-1)!.url;
}

const headersOf = (key: string) => ({ 'content-type': 'application/json', authorization: `Bearer ${key}` });

async function post({ url, key }: { url: string; key: string }, body: string | Buffer) {
  const response = await fetch(url, { method: 'POST', headers: headersOf(key), body });
  const { errors } = (await response.json()) as { errors?: { extensions: { code: string } }[] };
  return { status: response.status, code: errors?.[0]?.extensions.code, wait: response.headers.get('retry-after') };
}

/** Sends the headers of a request, and its body only when told. */
function begin({ url, key }: { url: string; key: string }, length = 1_000) {
  const pending = request(url, { method: 'POST', headers: { ...headersOf(key), 'content-length': length } });
  pending.flushHeaders();
  const status = once(pending, 'response').then(([response]) => response.resume().statusCode as number);
  return { status, finish: () => pending.end('{"query":"{ position }"}'.padEnd(length)), pending };
}

const times = (count: number, text: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => text(index)).join(' ');

test('the API passes every audit of graphql-http', async () => {
  const { url, key } = await service.tenant();
  const fetchFn = (address: string, init: RequestInit = {}) =>
    fetch(address, { ...init, headers: { ...init.headers, authorization: `Bearer ${key}` } });
  const results = await auditServer({ url, fetchFn });
  expect(results.length).toBeGreaterThan(55);
  expect(results.flatMap((result) => (result.status === 'ok' ? [] : [`${result.name}: ${result.reason}`]))).toEqual([]);
});

describe('a document', () => {
  test.each([
    ['length', `{ position } #${'x'.repeat(API_LIMITS.queryLength)}`],
    ['tokens', `{ events(filter: { types: [${'"a" '.repeat(API_LIMITS.tokens)}] }) { nodes { type } } }`],
    ['brackets', `{ memories(filter: { metadata: ${'['.repeat(10_000)} }) { totalCount } }`],
    ['levels', `{ memory(id: "a") { ${'supersededBy { '.repeat(20)} id ${'}'.repeat(20)} } }`],
    ['aliases', `{ ${times(201, (n) => `a${n}: position`)} }`],
    ['repeats', `{ ${'position '.repeat(5_000)} }`],
    ['fragments', `{ ...f0 } ${times(40, (n) => `fragment f${n} on Query { ...f${n + 1} ...f${n + 1} }`)}`],
    ['repeats', `{ position } fragment unused on Query { ${'position '.repeat(5_000)} }`],
    ['cost', '{ memories(first: 1000) { nodes { derivedFrom(first: 1000) { nodes { id } } } } }'],
    ['cost', `{ ${times(4, (n) => `v${n}: verifyLedger { ok }`)} }`],
  ])('is refused for its %s', async (cause, query) => {
    const refusal = expect((await service.tenant()).gql(query)).rejects;
    await refusal.toMatchObject({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(cause) });
  });

  test('is priced with its variables, their defaults and its fragments', async () => {
    const client = await service.tenant();
    const query = `query ($n: Int! = 1000) { memories(first: $n) { edges { node { ...from } } } }
      fragment from on Memory { derivedFrom(first: $n) { nodes { id } } }`;
    await expect(client.gql(query, { n: 100 })).resolves.toEqual({ edges: [] });
    for (const variables of [{ n: 1_000 }, {}]) {
      await expect(client.gql(query, variables)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    }
  });

  test('passes where it is a full page with its provenance, or GraphiQL’s introspection', async () => {
    const client = await service.tenant();
    const everything = { descriptions: true, schemaDescription: true, inputValueDeprecation: true, oneOf: true };
    expect((await client.gql(getIntrospectionQuery(everything))).types.length).toBeGreaterThan(50);
    const fields = `${MEMORY} why derivedFrom { nodes { id } } history { nodes { type at actor } }`;
    expect(await client.gql(`{ memories(first: 1000) { nodes { ${fields} } } }`)).toEqual({ nodes: [] });
    expect((await client.recall('anything', { limit: 200 })).items).toEqual([]);
  });

  test.each(['{', '{ nothing }', '{ ...a } fragment a on Query { ...a }', 'subscription { events { type } }'])(
    'such as %s is BAD_USER_INPUT',
    async (query) => {
      await expect((await service.tenant()).gql(query)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    },
  );

  test('whose answer would be too long is refused', async () => {
    const client = clientFor(await serverWith({ answerLength: 1_000 }), (await service.tenant()).key);
    const query = `{ viewer { ${times(100, (n) => `a${n}: actor`)} } }`;
    await expect(client.gql(query)).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });
});

describe('a body', () => {
  const withVariable = (json: string) => `{"query":"{ position }","variables":{"a":${json}}}`;

  test.each([
    ['too large', withVariable(`"${'x'.repeat(API_LIMITS.bodyBytes)}"`), 413, 'LIMIT_EXCEEDED'],
    ['too deep', withVariable('['.repeat(100_000) + ']'.repeat(100_000)), 400, 'LIMIT_EXCEEDED'],
    ['of too many values', withVariable(`[${'0,'.repeat(API_LIMITS.jsonValues)}0]`), 400, 'LIMIT_EXCEEDED'],
    ['not JSON', '{"query": ', 400, 'BAD_USER_INPUT'],
    ['not UTF-8', Buffer.from(withVariable('"é"'), 'latin1'), 400, 'BAD_USER_INPUT'],
    ['a batch', '[{"query":"{ position }"}]', 400, 'BAD_USER_INPUT'],
    ['full of quoted brackets', withVariable(JSON.stringify('\\"[{'.repeat(1_000))), 200, undefined],
    ['marked as UTF-8', `\uFEFF${withVariable('1')}`, 200, undefined],
  ])('that is %s gets its status and code', async (_, body, status, code) => {
    expect(await post(await service.tenant(), body)).toMatchObject({ status, code });
  });

  test('is not waited for without a credential', async () => {
    const { status, pending } = begin({ url: service.url, key: 'unknown' }, 10_000_000);
    expect(await status).toBe(401);
    pending.destroy();
  });

  test('that stops coming loses its place', async () => {
    const client = { ...(await service.tenant()), url: await serverWith({ runningPerTenant: 1, silenceMs: 300 }) };
    await expect(begin(client).status).rejects.toThrow('socket hang up');
    expect(await post(client, '{"query":"{ position }"}')).toMatchObject({ status: 200 });
  });
});

describe('load', () => {
  test('past a key’s rate is refused with the time to wait, on sockets too, and other keys go on', async () => {
    const owner = await service.tenant();
    const client = { url: await serverWith({}, { env: { MEMTRAIL_RATE_LIMIT: '3' } }), key: owner.key };
    const ask = (key = client.key) => post({ ...client, key }, '{"query":"{ position }"}');
    const socket = await connect(client);
    expect([await ask(), await ask()]).toMatchObject([{ status: 200 }, { status: 200 }]);
    const refused = await ask();
    expect(refused).toMatchObject({ status: 429, code: 'RATE_LIMITED' });
    expect(Number(refused.wait)).toBeGreaterThan(0);
    const events = socket.subscribe('subscription { events { type } }');
    await expect(events.until(1)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(await ask(await owner.newKey(['READ']))).toMatchObject({ status: 200 });
  });

  test('may come again as the minute passes', () => {
    let now = 0;
    const spend = createRateLimit(2, () => now);
    spend('a');
    spend('a');
    expect(() => spend('a')).toThrow('Try again in 30 s');
    now = 30_000;
    spend('a');
    expect(() => spend('a')).toThrow('Try again in 30 s');
  });

  test('of 300 requests at once from one key is served by default', async () => {
    const client = await service.tenant();
    expect(new Set(await Promise.all(Array.from({ length: 300 }, client.position)))).toEqual(new Set([2]));
  });

  test('of a streamed chat counts among the requests in flight', async () => {
    const client = { ...(await service.tenant()), url: await serverWith({ runningPerTenant: 1, waitingPerTenant: 0 }) };
    const socket = await connect(client);
    const chat = () =>
      socket
        .subscribe('subscription { chat(input: { space: "a", message: "Hello", temporary: true }) { chat { reply } } }')
        .until((update) => update.chat !== null);
    const requests = [begin(client), begin(client)];
    expect(await Promise.race(requests.map(({ status }) => status))).toBe(429);
    await expect(chat()).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    for (const { finish } of requests) finish();
    await Promise.all(requests.map(({ status }) => status));
    await chat();
    expect(await post(client, '{"query":"{ position }"}')).toMatchObject({ status: 200 });
  });

  test('of one tenant is shed past its share, while another is served', async () => {
    const url = await serverWith({ running: 3, runningPerTenant: 2, waitingPerTenant: 1 });
    const busy = { ...(await service.tenant()), url };
    const requests = [1, 2, 3, 4].map(() => begin(busy));
    expect(await Promise.race(requests.map(({ status }) => status))).toBe(429);
    expect(await clientFor(url, (await service.tenant()).key).position()).toBe(2);
    for (const { finish } of requests) finish();
    expect((await Promise.all(requests.map(({ status }) => status))).sort()).toEqual([200, 200, 200, 429]);
  });
});

describe('the gate', () => {
  function gateWith(limits: ListenOptions['limits']) {
    const gate = createGate({ ...API_LIMITS, ...limits });
    const running = new Map<string, () => void>();
    const settle = () => new Promise(setImmediate);
    return {
      enter: (name: string, bytes = 0, signal = new AbortController().signal) =>
        gate(name.charAt(0), bytes, signal, () => new Promise((resolve) => running.set(name, resolve))),
      async finish(name: string) {
        running.get(name)!();
        running.delete(name);
        await settle();
      },
      running: () => [...running.keys()],
    };
  }

  test('gives a free place to the tenant that has the fewest', async () => {
    const gate = gateWith({ running: 2 });
    for (const name of ['a1', 'a2', 'a3', 'b1']) void gate.enter(name);
    await gate.finish('a1');
    expect(gate.running()).toEqual(['a2', 'b1']);
    await gate.finish('b1');
    expect(gate.running()).toEqual(['a2', 'a3']);
  });

  test('bounds the bytes in flight, and lets small requests by', async () => {
    const gate = gateWith({ bytes: 3e6, bytesPerTenant: 2e6 });
    for (const name of ['a1', 'a2', 'a3', 'b1', 'b2']) void gate.enter(name, 1e6);
    void gate.enter('a4', 100);
    expect(gate.running()).toEqual(['a1', 'a2', 'b1', 'a4']);
    await gate.finish('a1');
    await gate.finish('b1');
    expect(gate.running().sort()).toEqual(['a2', 'a3', 'a4', 'b2']);
  });

  test('sheds a request that has waited too long, or whose client has gone', async () => {
    const gate = gateWith({ running: 1, waitMs: 20 });
    const gone = new AbortController();
    void gate.enter('a1');
    const shed = Promise.allSettled([gate.enter('a2'), gate.enter('a3', 0, gone.signal)]);
    gone.abort();
    expect(await shed).toMatchObject([{ reason: { code: 'RATE_LIMITED' } }, { reason: { code: 'RATE_LIMITED' } }]);
    await gate.finish('a1');
    expect(gate.running()).toEqual([]);
  });
});

describe('secrets and content', () => {
  const secret = ['ghp', 'aB3dE5gH7jK9mN1pQ3sT5vW7yZ9bC1eF3hJ5'].join('_');

  test('are not repeated in an error', async () => {
    const client = await service.tenant();
    const answers = await Promise.all([
      client.raw(`{ memories(first: "${secret}") { totalCount } }`),
      client.raw(`{ position "${secret}" }`),
      client.raw('query ($n: Int!) { memories(first: $n) { totalCount } }', { n: `${secret} ${'x '.repeat(1e6)}` }),
      clientFor(client.url, secret).raw('{ position }'),
    ]);
    for (const { errors } of answers) {
      expect(errors![0].message).not.toContain(secret);
      expect(errors![0].message.length).toBeLessThan(1_100);
    }
  });

  test('are neither logged nor sent when a fault of ours quotes them', async () => {
    const lines: string[] = [];
    const log = pino({}, { write: (line) => lines.push(line) });
    const fault = Object.assign(new Error(`Cannot store ${secret} in 'I keep bees'`), { value: 'I keep bees' });
    const ledger = { ...service.core.ledger, commit: () => Promise.reject(fault) };
    const url = await serverWith({}, { core: { ...service.core, log, ledger } });
    const { errors } = await clientFor(url, (await service.tenant()).key).raw(
      'mutation { createKey(input: { name: "a", permissions: [READ] }) { id } }',
    );
    expect(errors![0].extensions.code).toBe('INTERNAL_SERVER_ERROR');
    expect(lines.join()).toMatch(/Cannot store.*limits\.test\.ts/);
    expect(JSON.stringify([errors, lines])).not.toMatch(new RegExp(`bees|${secret}`));
  });
});
