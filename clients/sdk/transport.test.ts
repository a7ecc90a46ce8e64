import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from '@jest/globals';
import { parse } from 'graphql';
import { scratchFolders } from '../../testing/scratch.ts';
import { createClient } from './index.ts';

const folder = scratchFolders();
const servers = [];
const environment = process.env;

beforeEach(() => void (process.env = { MEMTRAIL_HOME: folder() }));
afterEach(() => {
  process.env = environment;
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

/** A server that fails as a network or a proxy does. It gives each answer in turn, and the last from then on. */
async function scripted(...answers) {
  const seen = [];
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString());
    seen.push({ path: request.url, key: request.headers.authorization, ...body });
    answers[Math.min(seen.length, answers.length) - 1](response);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, seen, client: createClient({ url, key: 'key' }) };
}

const reply =
  (body, status = 200, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(JSON.stringify(body));
const refuse = (code, status, headers) =>
  reply({ errors: [{ message: 'No.', extensions: { code } }] }, status, headers);
const drop = (response) => response.destroy();
const hang = () => {};
const POSITION = reply({ data: { position: 7 } });
const FORGET = { target: { space: 's' }, reason: 'r' };

describe('retries', () => {
  test('a write is sent again with the same external id', async () => {
    const { client, seen } = await scripted(
      drop,
      reply('Bad gateway', 502),
      reply({ data: { observe: { decisions: [] } } }),
    );
    await client.observe({ messages: [{ text: 'a' }, { text: 'a' }] });
    const ids = seen.map(({ variables }) => variables.input.messages.map(({ externalId }) => externalId));
    expect(ids).toEqual([ids[0], ids[0], ids[0]]);
    expect(new Set(ids[0]).size).toBe(2);
  });

  test('any other mutation is sent again only if it certainly did not run', async () => {
    const lost = await scripted(drop);
    await expect(lost.client.forget(FORGET)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(lost.seen).toHaveLength(1);
    const limited = await scripted(refuse('RATE_LIMITED', 429), reply({ data: { forget: { count: 1 } } }));
    expect(await limited.client.forget(FORGET)).toEqual({ count: 1 });
  });

  test('a refusal is typed, and final', async () => {
    const { client, seen } = await scripted(
      refuse('LEGAL_HOLD'),
      refuse('RATE_LIMITED', 429, { 'retry-after': '3600' }),
    );
    await expect(client.position()).rejects.toMatchObject({
      name: 'MemtrailError',
      code: 'LEGAL_HOLD',
      message: 'No.',
    });
    await expect(client.position()).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(seen).toHaveLength(2);
  });

  test("an abort rejects with the signal's reason", async () => {
    const stop = new AbortController();
    const { client } = await scripted(() => stop.abort('enough'));
    await expect(client.position({ signal: stop.signal })).rejects.toBe('enough');
  });
});

describe('a session', () => {
  test.each([
    ['drops the connection', drop],
    ['never answers', hang],
    ['has lost its database', reply({ data: { recall: { id: null, mode: 'NONE', context: '' } } })],
  ])('has an empty context that says why, when the server %s', async (_, answer) => {
    const { client } = await scripted(answer);
    const context = await client.session().context('Hello?', { timeoutMs: 300 });
    expect(context).toMatchObject({ text: '', mode: 'NONE', recallId: null, error: { code: 'UNAVAILABLE' } });
  });

  test('has an empty context before any server has run, and its writes fail', async () => {
    const session = createClient().session();
    expect((await session.context('Hello?')).error.message).toContain('memtrail serve');
    await expect(session.observe('Hello.')).rejects.toMatchObject({ code: 'UNAVAILABLE' });
  });

  test('does not hide a wrong key', async () => {
    const { client } = await scripted(refuse('UNAUTHENTICATED', 401));
    await expect(client.session().context('Hello?')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });

  test('sends nothing while temporary', async () => {
    const { client, seen } = await scripted(POSITION);
    const session = client.session({ temporary: true });
    await Promise.all([session.context('Hello?'), session.observe('Hello.'), session.checkpoint()]);
    expect(seen).toEqual([]);
  });
});

describe('settings', () => {
  const saveHome = (url) =>
    writeFileSync(join(process.env.MEMTRAIL_HOME, 'client.json'), JSON.stringify({ url, key: 'home' }));

  test("default to the home's, and its URL may be spelled either way", async () => {
    const { url, seen } = await scripted(POSITION);
    const client = createClient();
    saveHome(`${url}/graphql`);
    for (const address of ['', url, `${url}/`, `${url}/graphql/`]) {
      process.env.MEMTRAIL_URL = address;
      expect(await client.request(parse('{ position }'))).toEqual({ position: 7 });
      expect(seen.at(-1)).toMatchObject({ path: '/graphql', key: 'Bearer home' });
    }
  });

  test("never take the home's key to another server, even by a redirect", async () => {
    const other = await scripted(POSITION);
    const home = await scripted(reply('', 307, { location: other.url }));
    saveHome(home.url);
    await expect(createClient({ url: other.url }).position()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(createClient().position()).rejects.toThrow('HTTP 307');
    expect(other.seen).toEqual([]);
  });
});
