import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import {
  Client,
  discoverOAuthProtectedResourceMetadata,
  extractWWWAuthenticateParams,
  StreamableHTTPClientTransport,
} from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { scratchFolders } from '../../testing/scratch.ts';
import { useService } from '../../testing/service.ts';
import { carriedVariables, refusePlaceholders } from './environment.ts';
import { createMcpRequestHandler } from './index.ts';

/** Never asked, since no test here brings one of its tokens. */
const ISSUER = 'https://issuer.invalid';
const service = useService({
  env: { MEMTRAIL_OIDC_ISSUER: ISSUER, MEMTRAIL_OIDC_AUDIENCE: 'memtrail', MEMTRAIL_OIDC_PERMISSIONS_CLAIM: 'scope' },
});
const folder = scratchFolders();
const clients = [];

const handlers = {
  '/mcp': createMcpRequestHandler({ url: () => service.url }),
  '/work': createMcpRequestHandler({ url: () => service.url, space: 'work' }),
};
const http = createServer((incoming, response) => void handlers[incoming.url](incoming, response));
const urlOf = (path) => new URL(`http://127.0.0.1:${http.address().port}${path}`);
beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => http.close().closeAllConnections());
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

async function agentOn(transport) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(transport);
  clients.push(client);
  async function call(name, input = {}) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return structuredContent;
  }
  return { client, call };
}

function agentWith(key, path = '/mcp') {
  return agentOn(
    new StreamableHTTPClientTransport(urlOf(path), { requestInit: { headers: { authorization: `Bearer ${key}` } } }),
  );
}

test('there are nine tools, each with all four hints', async () => {
  const { tools } = await (await agentWith((await service.tenant()).key)).client.listTools();
  expect(Object.fromEntries(tools.map(({ name, inputSchema }) => [name, inputSchema.required ?? []]))).toEqual({
    add_memory: ['text'],
    search_memory: ['query'],
    get_profile: [],
    correct_memory: ['id', 'text'],
    get_graph: [],
    export_memory: [],
    forget_memory: [],
    forget_all_memory: [],
    why_memory: ['id'],
  });
  for (const { name, annotations } of tools) {
    const hints = {
      destructiveHint: /^(correct|forget)/.test(name),
      readOnlyHint: !/^(add|correct|forget)/.test(name),
      openWorldHint: false,
    };
    expect(annotations).toMatchObject({ ...hints, idempotentHint: expect.any(Boolean) });
  }
});

test("an agent adds, finds, explains and exports memories in its key's own space", async () => {
  const tenant = await service.tenant();
  const { call } = await agentWith(await tenant.newKey(['READ', 'WRITE'], { spaces: ['ana'] }));
  const { id } = (await call('add_memory', { text: 'I live in Cork.' })).decisions[0].memory;
  await call('add_memory', { text: 'I work at Fernwood.' });
  expect((await tenant.memory(id)).space).toBe('ana');

  const found = await call('search_memory', { query: 'Where do I live?' });
  expect([found.memories[0].id, found.context]).toEqual([id, expect.stringContaining('Cork')]);
  expect((await call('why_memory', { id })).why).toContain('I live in Cork.');
  expect((await call('get_graph')).relations).toHaveLength(2);
  expect((await call('get_graph', { entity: 'cork' })).relations).toMatchObject([{ object: 'Cork', memoryId: id }]);

  const page = await call('export_memory', { limit: 1 });
  expect(await call('export_memory', { cursor: page.nextCursor })).toMatchObject({
    memories: [{ text: 'I work at Fernwood.' }],
    nextCursor: null,
  });
  await expect(call('forget_memory', { ids: [id] })).rejects.toThrow('FORBIDDEN');
});

test('an agent reads the profile, and corrects a fact of it under policy', async () => {
  const { call } = await agentWith((await service.tenant()).key);
  await call('add_memory', { text: 'I live in Cork.' });
  const facts = async () => (await call('get_profile')).groups.flatMap((group) => group.facts);
  const [{ id }] = await facts();
  await call('correct_memory', { id, text: 'I live in Cobh.' });
  expect(await facts()).toMatchObject([{ id, text: 'I live in Cobh.' }]);
  const held = await call('correct_memory', { id, text: 'I was diagnosed with epilepsy.' });
  expect([held, await facts()]).toEqual([{ id, status: 'PENDING', text: null }, []]);
});

test('forgetting by description only previews, and forgetting all needs confirming', async () => {
  const tenant = await service.tenant();
  const { call } = await agentWith(tenant.key);
  for (const text of ['I live in Cork.', 'I play the harp.']) await call('add_memory', { text });

  const { candidates } = await call('forget_memory', { description: 'where I live' });
  expect(await call('forget_all_memory')).toMatchObject({ erased: 0, wouldErase: 2 });
  expect(await tenant.memories()).toHaveLength(2);
  await call('forget_memory', { ids: [candidates[0].id] });
  expect(await tenant.memories()).toMatchObject([{ text: 'I play the harp.' }]);
  expect(await call('forget_all_memory', { confirm: true })).toMatchObject({ space: 'default', erased: 1 });
});

test('no tool shows what awaits review, though the key could read it', async () => {
  const tenant = await service.tenant();
  const { call } = await agentWith(tenant.key);
  const decisions = await tenant.say('I like to cycle to work. I was diagnosed with epilepsy.', { space: 'default' });
  expect(decisions.map(({ action }) => action)).toContain('PENDING_APPROVAL');
  const shown = await Promise.all([
    ...decisions.map(({ memory }) => call('why_memory', { id: memory.id })),
    call('search_memory', { query: 'cycle epilepsy' }),
    call('forget_memory', { description: 'cycle epilepsy' }),
    call('export_memory'),
    call('get_graph'),
  ]);
  expect(JSON.stringify(shown)).toContain('cycle');
  expect(JSON.stringify(shown)).not.toContain('epilepsy');
});

test('an agent that is kept to one space reaches no other, by name or by id', async () => {
  const tenant = await service.tenant();
  const [{ memory }] = await tenant.remember('I live in Cork.', { space: 'home' });
  const { call } = await agentWith(tenant.key, '/work');
  expect((await call('search_memory', { query: 'Where do I live?', space: 'home' })).memories).toEqual([]);
  await expect(call('why_memory', { id: memory.id })).rejects.toThrow('NOT_FOUND');
  await expect(call('correct_memory', { id: memory.id, text: 'I row.' })).rejects.toThrow('NOT_FOUND');
  await expect(call('forget_memory', { ids: [memory.id] })).rejects.toThrow('NOT_FOUND');
});

test('HTTP needs a key, and a Host and Origin of loopback', async () => {
  const authorization = `Bearer ${(await service.tenant()).key}`;
  const statusWith = async (headers) => {
    const [response] = await once(request(urlOf('/mcp'), { method: 'POST', headers }).end('{}'), 'response');
    return response.resume().statusCode;
  };
  expect(await statusWith({})).toBe(401);
  expect(await statusWith({ authorization: 'Bearer wrong' })).toBe(401);
  expect(await statusWith({ authorization, host: 'example.test' })).toBe(403);
  expect(await statusWith({ authorization, origin: 'https://example.test' })).toBe(403);
});

test("a 401 leads MCP's client to the provider, and names the scopes to ask it for", async () => {
  const resource = new URL('/mcp', service.url).href;
  const refusal = await fetch(resource, { method: 'POST', headers: { authorization: 'Bearer wrong' } });
  const { resourceMetadataUrl, scope, error } = extractWWWAuthenticateParams(refusal);
  expect([refusal.status, error, scope]).toEqual([
    401,
    'invalid_token',
    'memtrail:read memtrail:write memtrail:forget',
  ]);
  for (const options of [{ resourceMetadataUrl }, {}]) {
    const metadata = await discoverOAuthProtectedResourceMetadata(resource, options);
    expect(metadata).toMatchObject({ resource, authorization_servers: [ISSUER] });
  }
});

test("`mcp config` carries the server's settings, and none of its secrets", () => {
  const settings = { NEO4J_URI: 'bolt://127.0.0.1:7688', MEMTRAIL_MODEL: 'openai:small', MEMTRAIL_EMBEDDER: 'a/b' };
  const secrets = { NEO4J_PASSWORD: 'a', OPENAI_API_KEY: 'b', MEMTRAIL_MODEL_URL: 'https://me:c@example.test' };
  const home = { MEMTRAIL_HOME: folder() };
  const env = jest.replaceProperty(process, 'env', { ...home, ...settings, ...secrets, ANTHROPIC_API_KEY: 'd' });
  try {
    const placeholders = Object.keys(secrets).map((name) => [name, 'PASTE-YOUR-KEY-HERE']);
    expect(carriedVariables()).toEqual({ ...home, ...settings, ...Object.fromEntries(placeholders) });
    env.replaceValue(carriedVariables());
    expect(refusePlaceholders).toThrow('MEMTRAIL_MODEL_URL, NEO4J_PASSWORD, OPENAI_API_KEY');
  } finally {
    env.restore();
  }
});

test('clients set up by `mcp config` start one local server and share it', async () => {
  const home = folder();
  const env = { ...process.env, MEMTRAIL_HOME: home, MEMTRAIL_PORT: '0', MEMTRAIL_URL: '', MEMTRAIL_KEY: '' };
  const printed = execFileSync(process.execPath, ['--import', 'tsx', 'local/bin.ts', 'mcp', 'config', 'cursor'], {
    env,
  });
  const entry = JSON.parse(printed.toString()).mcpServers.memtrail;
  try {
    const open = () =>
      agentOn(
        new StdioClientTransport({ ...entry, env: { ...env, ...entry.env, NEO4J_PASSWORD: env.NEO4J_PASSWORD } }),
      );
    const [first, second] = await Promise.all([open(), open()]);
    await first.call('add_memory', { text: 'I live in Cork.' });
    await first.client.close();
    expect((await second.call('search_memory', { query: 'Where do I live?' })).context).toContain('Cork');
  } finally {
    if (existsSync(join(home, 'serve.pid')))
      process.kill(Number(readFileSync(join(home, 'serve.pid'), 'utf8')), 'SIGKILL');
  }
}, 120_000);
