import { once } from 'node:events';
import { createServer, get } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from 'jose';
import { pino } from 'pino';
import { createMcpRequestHandler } from '../clients/mcp/index.ts';
import { clientFor } from '../testing/client.ts';
import { useService } from '../testing/service.ts';
import { connect } from '../testing/sockets.ts';
import { startApollo } from './apollo.ts';
import { createHttpApp } from './http.ts';
import { listen, type Listening, type ListenOptions } from './index.ts';
import { API_LIMITS } from './limits.ts';
import { createRuntime } from './runtime.ts';
import { readApiSettings } from './settings.ts';

let skew = 0;
const now = () => new Date(Date.now() + skew * 1000).toISOString();
const service = useService({ overrides: { now } });

const servers: Listening[] = [];
afterEach(async () => {
  skew = 0;
  await Promise.all(servers.splice(0).map((server) => server.close()));
});

async function serverWith(env: NodeJS.ProcessEnv, options: Partial<ListenOptions> = {}): Promise<string> {
  const core = { ...service.core, log: pino({ level: 'silent' }) };
  servers.push(await listen({ ...service, core, env }, { host: '127.0.0.1', port: 0, ...options }));
  return servers.at(-1)!.url;
}

const viewer = (key: string, url = service.url) =>
  clientFor(url, key).gql('{ viewer { actor tenant permissions spaces expiresAt } }');
const refused = (attempt: Promise<unknown>, code: string) => expect(attempt).rejects.toMatchObject({ code });

describe('rotating a key', () => {
  const grant = { name: 'backend', permissions: ['READ'], spaces: ['a'] };

  test('gives a new one with the same grants, and ends the old at once', async () => {
    const client = await service.tenant();
    const old = await client.mutate('createKey', grant, 'id secret');
    const { secret } = await client.mutate('rotateKey', { id: old.id }, 'secret');
    expect(await viewer(secret)).toMatchObject({ permissions: ['READ'], spaces: ['a'] });
    await refused(viewer(old.secret), 'UNAUTHENTICATED');
    await refused(client.mutate('rotateKey', { id: old.id }, 'id'), 'CONFLICT');
    expect((await client.events()).at(-1)).toMatchObject({ type: 'key.created', cause: { type: 'key.rotated' } });
  });

  test('lets the old one, and its sockets, last through a grace', async () => {
    const client = await service.tenant();
    const old = await client.mutate('createKey', grant, 'id secret');
    const { closed } = await connect({ url: service.url, key: old.secret });
    const { secret } = await client.mutate('rotateKey', { id: old.id, graceSeconds: 3 }, 'secret');
    expect((await viewer(old.secret)).expiresAt).not.toBeNull();
    expect(await closed).toBe(4403);
    await refused(viewer(old.secret), 'UNAUTHENTICATED');
    expect((await viewer(secret)).expiresAt).toBeNull();
  });

  test('gives its caller no more permission or time than they hold', async () => {
    const client = await service.tenant();
    const expiresAt = new Date(Date.now() + 60_000).toISOString();
    const admin = clientFor(service.url, await client.newKey(['ADMIN', 'READ'], { expiresAt }));
    const { id } = await client.mutate('createKey', grant, 'id');
    await refused(admin.mutate('rotateKey', { id: (await viewer(client.key)).actor }, 'id'), 'NOT_FOUND');
    await refused(admin.mutate('rotateKey', { id }, 'id'), 'FORBIDDEN');
    expect((await viewer((await admin.mutate('rotateKey', { id, expiresAt }, 'secret')).secret)).expiresAt).toBe(
      expiresAt,
    );
  });
});

describe('a token', () => {
  const mint = async (key: string, input: object = {}): Promise<string> =>
    (await clientFor(service.url, key).mutate('createToken', { space: 'a', ...input }, 'token')).token;

  test('of several spaces has in each the rights that it was given there', async () => {
    const client = await service.tenant();
    const ids = {};
    for (const space of ['own', 'team', 'inbox', 'other']) {
      ids[space] = (await client.remember(`I keep bees for ${space}.`, { space }))[0].memory.id;
    }
    const spaces = [
      { space: 'own', permissions: ['READ', 'WRITE', 'FORGET'] },
      { space: 'team' },
      { space: 'inbox', permissions: ['WRITE'] },
    ];
    const frontend = clientFor(service.url, await mint(client.key, { space: null, spaces }));
    const { rights } = await frontend.gql('{ viewer { rights { space permissions } } }');
    expect(rights).toEqual(spaces.map((one) => ({ permissions: ['READ'], ...one })));

    expect((await frontend.memories()).map(({ space }) => space)).toEqual(['own', 'team']);
    expect((await frontend.recall('bees', { spaces: ['own', 'team'] })).items).toHaveLength(2);
    await refused(frontend.recall('bees', { spaces: ['own', 'inbox'] }), 'FORBIDDEN');
    expect(await frontend.memory(ids.inbox)).toBeNull();
    expect(await frontend.mutate('pinMemory', { id: ids.inbox }, 'pinned text')).toEqual({ pinned: true, text: null });
    await frontend.remember('I sail.', { space: 'inbox' });
    for (const space of ['team', 'other']) {
      await refused(frontend.remember('I sail.', { space }), 'FORBIDDEN');
      await refused(frontend.forget({ memories: [ids[space]] }), 'NOT_FOUND');
    }
    await refused(frontend.mutate('editMemory', { id: ids.inbox, text: 'I row.' }, 'id'), 'NOT_FOUND');
    expect(await frontend.forget({ memories: [ids.own] })).toMatchObject({ count: 1 });

    const reader = await client.newKey(['READ'], { spaces: ['own', 'team'] });
    for (const asked of [
      [spaces[1], spaces[0]],
      [spaces[1], { space: 'other' }],
    ]) {
      await refused(mint(reader, { space: null, spaces: asked }), 'FORBIDDEN');
    }
    await refused(mint(client.key, { spaces }), 'BAD_USER_INPUT');
  });

  test('learns from `why` nothing of the key that wrote', async () => {
    const client = await service.tenant();
    const backend = await client.newKey(['READ', 'WRITE'], { name: 'billing-backend' });
    const [{ memory }] = await clientFor(service.url, backend).remember('I keep bees.', { space: 'a' });
    const { why } = await clientFor(service.url, await mint(client.key)).memory(memory.id, 'why');
    expect(why).toContain('memory.saved by an application');
    expect(why).not.toMatch(new RegExp(`billing|${(await viewer(backend)).actor}`));
    expect((await client.memory(memory.id, 'why')).why).toContain('billing-backend');
  });

  test('reads its one space, as its key', async () => {
    const client = await service.tenant();
    for (const space of ['a', 'b']) await client.remember('I keep bees.', { space });
    const token = await mint(client.key);
    const frontend = clientFor(service.url, token);
    expect(await viewer(token)).toMatchObject({ actor: (await viewer(client.key)).actor, permissions: ['READ'] });
    expect(await frontend.memories()).toMatchObject([{ space: 'a', text: 'I keep bees.' }]);
    await refused(frontend.recall('bees', { spaces: ['b'] }), 'FORBIDDEN');
    await refused(frontend.remember('I sail.', { space: 'a' }), 'FORBIDDEN');
  });

  test('holds no more than its key, and makes no other', async () => {
    const client = await service.tenant();
    const key = await client.newKey(['READ'], { spaces: ['a'] });
    await refused(mint(key, { space: 'b' }), 'FORBIDDEN');
    await refused(mint(key, { permissions: ['WRITE'] }), 'FORBIDDEN');
    await refused(mint(client.key, { permissions: ['ADMIN'] }), 'BAD_USER_INPUT');
    await refused(mint(key, { lifetimeSeconds: 86_401 }), 'LIMIT_EXCEEDED');
    await refused(mint(await mint(key)), 'FORBIDDEN');
  });

  test('ends when it expires, when its key does, and when it is altered', async () => {
    const client = await service.tenant();
    const { id, secret } = await client.mutate('createKey', { name: 'k', permissions: ['READ'] }, 'id secret');
    const [brief, long] = [await mint(secret, { lifetimeSeconds: 60 }), await mint(secret)];
    const [header, , signature] = brief.split('.');
    await refused(viewer([header, long.split('.')[1], signature].join('.')), 'UNAUTHENTICATED');
    skew = 62;
    await refused(viewer(brief), 'UNAUTHENTICATED');
    expect((await viewer(long)).spaces).toEqual(['a']);
    await client.mutate('revokeKey', { id }, 'id');
    await refused(viewer(long), 'UNAUTHENTICATED');
  });
});

describe('a JWT from an OIDC provider', () => {
  const subject = 'ada@example.com';
  let issuer: string;
  let keys: Awaited<ReturnType<typeof generateKeyPair>>;
  let env: NodeJS.ProcessEnv;
  const provider = createServer(async ({ url }, response) => {
    const documents: Record<string, object> = {
      '/.well-known/openid-configuration': { issuer, jwks_uri: `${issuer}/keys` },
      '/keys': { keys: [{ ...(await exportJWK(keys.publicKey)), kid: 'one' }] },
    };
    response.writeHead(url! in documents ? 200 : 500).end(JSON.stringify(documents[url!]));
  });

  beforeAll(async () => {
    keys = await generateKeyPair('ES256');
    await once(provider.listen(0, '127.0.0.1'), 'listening');
    issuer = `http://127.0.0.1:${(provider.address() as AddressInfo).port}`;
    env = { MEMTRAIL_OIDC_ISSUER: issuer, MEMTRAIL_OIDC_AUDIENCE: 'memtrail' };
  });
  afterAll(() => void provider.close().closeAllConnections());

  const claimsOf = (claims: object) => ({
    ...{ iss: issuer, aud: 'memtrail', sub: subject, exp: Math.floor(Date.now() / 1000) + 300 },
    ...{ memtrail_spaces: 'ada', memtrail_permissions: 'read write' },
    ...claims,
  });
  const sign = (claims: object, key: Parameters<SignJWT['sign']>[0] = keys.privateKey, alg = 'ES256') =>
    new SignJWT(claimsOf(claims)).setProtectedHeader({ alg, kid: 'one' }).sign(key);

  test('opens the tenant, spaces and permissions that it claims, and its subject stays out of the ledger', async () => {
    const owner = await service.tenant();
    const url = await serverWith(env);
    const token = await sign({ memtrail_tenant: owner.tenant });
    await clientFor(url, token).remember('I keep bees.', { space: null });
    const actor = await owner.gql(`{ actorOf(subject: "${subject}") }`);
    expect(await viewer(token, url)).toMatchObject({ actor, permissions: ['READ', 'WRITE'], spaces: ['ada'] });
    expect(await owner.events({ actor, types: ['memory.saved'] })).toHaveLength(1);
    const stored = await service.cypher('MATCH (e:Event {tenant: $tenant}) RETURN e.envelope', {
      tenant: owner.tenant,
    });
    expect(JSON.stringify(stored)).not.toContain(subject);
    const everywhere = await sign({ memtrail_tenant: owner.tenant, memtrail_spaces: '*' });
    expect((await viewer(everywhere, url)).spaces).toBeNull();
    await refused(viewer(token), 'UNAUTHENTICATED');
  });

  test('is read through the provider’s own claims, where a bare role or a star grants nothing', async () => {
    const { tenant } = await service.tenant();
    const url = await serverWith({
      ...env,
      MEMTRAIL_OIDC_TENANT: tenant,
      MEMTRAIL_OIDC_SPACES_CLAIM: 'sub',
      MEMTRAIL_OIDC_PERMISSIONS_CLAIM: 'realm_access.roles',
    });
    const token = await sign({
      sub: '*',
      memtrail_tenant: 'other',
      realm_access: { roles: ['admin', 'memtrail:read'] },
    });
    expect(await viewer(token, url)).toMatchObject({ tenant, permissions: ['READ'], spaces: ['*'] });
  });

  test('may be an access token of Amazon Cognito, which names a client and puts a resource before each scope', async () => {
    const { tenant } = await service.tenant();
    const url = await serverWith({
      ...env,
      MEMTRAIL_OIDC_AUDIENCE: 'app-client',
      MEMTRAIL_OIDC_TENANT: tenant,
      MEMTRAIL_OIDC_PERMISSIONS_CLAIM: 'scope',
    });
    const scope = 'openid memtrail/read https://api.example.com/memtrail:write billing/admin not-memtrail/forget';
    const access = { aud: undefined, token_use: 'access', client_id: 'app-client', scope };
    expect(await viewer(await sign(access), url)).toMatchObject({ tenant, permissions: ['READ', 'WRITE'] });
    for (const wrong of [{ client_id: 'other' }, { aud: 'another-api' }, { token_use: undefined }]) {
      await refused(viewer(await sign({ ...access, ...wrong }), url), 'UNAUTHENTICATED');
    }
  });

  test('is refused unless it is signed, current, for this audience, and whole', async () => {
    const url = await serverWith(env);
    const right = { memtrail_tenant: (await service.tenant()).tenant };
    const wrong = [
      ...[{ exp: 1 }, { exp: undefined }, { nbf: Date.now() }, { aud: 'other' }, { iss: 'other' }, { sub: undefined }],
      ...[{ memtrail_tenant: 'none' }, { memtrail_spaces: undefined }, { memtrail_spaces: [] }],
      { memtrail_permissions: 'openid' },
    ];
    const tokens = await Promise.all([
      ...wrong.map((claims) => sign({ ...right, ...claims })),
      sign(right, (await generateKeyPair('ES256')).privateKey),
      sign(right, Buffer.from(JSON.stringify(await exportJWK(keys.publicKey))), 'HS256'),
      new UnsecuredJWT(claimsOf(right)).encode(),
      'not.a.token',
    ]);
    for (const token of tokens) await refused(viewer(token, url), 'UNAUTHENTICATED');
    expect((await viewer(await sign(right), url)).spaces).toEqual(['ada']);
  });

  test('is UNAVAILABLE while the provider fails, and keys go on working', async () => {
    const { key, tenant } = await service.tenant();
    const url = await serverWith({ ...env, MEMTRAIL_OIDC_JWKS_URL: `${issuer}/broken` });
    await refused(viewer(await sign({ memtrail_tenant: tenant }), url), 'UNAVAILABLE');
    expect((await viewer(key, url)).tenant).toBe(tenant);
  });
});

describe('hosts and origins', () => {
  const APP = 'https://app.example.com';

  async function statusOf(url: string, path: string, headers: Record<string, string>): Promise<number> {
    const [response] = await once(get(new URL(path, url), { headers, agent: false }), 'response');
    return response.resume().statusCode;
  }

  test('on loopback are refused where they are foreign, on sockets too', async () => {
    const client = await service.tenant();
    const { port, origin } = new URL(client.url);
    const ask = (headers: object) =>
      statusOf(client.url, '/graphql?query={position}', { authorization: `Bearer ${client.key}`, ...headers });
    for (const headers of [{}, { origin }, { host: `localhost:${port}`, origin: `http://localhost:${port}` }]) {
      expect(await ask(headers)).toBe(200);
    }
    const foreign = [
      ...['rebound.example', 'localhost.example.com', '127.0.0.1.example.com'].map((host) => ({ host })),
      ...[APP, 'null', 'http://localhost:1', `http://rebound.example:${port}`].map((origin) => ({ origin })),
    ];
    for (const headers of foreign) {
      expect(await ask(headers)).toBe(403);
      await expect(connect(client, { headers })).rejects.toThrow('403');
    }
  });

  test('that are listed get CORS headers, and no others do', async () => {
    const url = await serverWith({ MEMTRAIL_CORS_ORIGINS: 'http://localhost:5173, HTTPS://App.Example.com/' });
    const allowed = async (origin: string, method: string) =>
      (await fetch(url, { method, headers: { origin } })).headers.get('access-control-allow-origin');
    expect([await allowed(APP, 'OPTIONS'), await allowed(APP, 'POST')]).toEqual([APP, APP]);
    expect(await allowed('https://app.example.com.other.example', 'OPTIONS')).toBeNull();
    await (await connect({ url, key: (await service.tenant()).key }, { origin: APP })).close();
  });

  test.each([
    [[], [200, 401, 401]],
    [['memory.example.com'], [200, 401, 403]],
  ])(
    'of a deployed server that lists %j are refused only if others are listed, and never in a health check',
    async (hosts, expected) => {
      const runtime = await createRuntime({ ...service, env: {} }, API_LIMITS);
      const apollo = await startApollo(runtime);
      const server = createHttpApp(runtime, apollo, { local: false, hosts, origins: [] }, {}).listen(0, '127.0.0.1');
      await once(server, 'listening');
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      servers.push({
        url,
        close: async () => void (await Promise.all([server.close(), apollo.stop(), runtime.tails.close()])),
      });
      expect([
        await statusOf(url, '/readyz', { host: 'probe.example' }),
        await statusOf(url, '/graphql', { host: 'Memory.Example.com:443', origin: 'https://memory.example.com' }),
        await statusOf(url, '/graphql', { host: 'other.example.com' }),
      ]).toEqual(expected);
    },
  );

  test('of a proxy on the same machine can be listed', async () => {
    const url = await serverWith({ MEMTRAIL_ALLOWED_HOSTS: 'memory.example.com' });
    const headers = { host: 'memory.example.com', origin: 'https://memory.example.com' };
    expect(await statusOf(url, '/healthz', headers)).toBe(200);
  });

  test('are checked for further routes too, such as MCP', async () => {
    const url = await serverWith(
      {},
      {
        routes: ({ url, hosts }) => ({
          '/mcp': createMcpRequestHandler({ url, allowedHosts: hosts }),
          '/metrics': (_, response) => void response.end('up 1'),
        }),
      },
    );
    expect(await statusOf(url, '/metrics', {})).toBe(200);
    expect(await statusOf(url, '/metrics', { host: 'rebound.example' })).toBe(403);
    expect(await statusOf(url, '/nothing', {})).toBe(404);
    const response = await fetch(new URL('/mcp', url), {
      method: 'POST',
      headers: {
        authorization: `Bearer ${(await service.tenant()).key}`,
        accept: 'application/json, text/event-stream',
        'content-type': 'application/json',
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' }),
    });
    expect(await response.text()).toContain('inputSchema');
  });
});

test.each([
  ['MEMTRAIL_CORS_ORIGINS', '*'],
  ['MEMTRAIL_CORS_ORIGINS', 'app.example.com'],
  ['MEMTRAIL_CORS_ORIGINS', 'https://app.example.com/chat'],
  ['MEMTRAIL_ALLOWED_HOSTS', 'https://memory.example.com'],
  ['MEMTRAIL_RATE_LIMIT', '10/s'],
  ['MEMTRAIL_OIDC_ISSUER', 'http://login.example.com'],
  ['MEMTRAIL_OIDC_ISSUER', 'https://login.example.com'],
])('the setting %s=%s alone is refused by name', (name, value) => {
  expect(() => readApiSettings({ [name]: value })).toThrow(name);
});
