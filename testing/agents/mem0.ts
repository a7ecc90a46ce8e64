import { createRequire } from 'node:module';
import { beforeEach, expect, test } from '@jest/globals';
import { mem0Package } from '../../scripts/test-clients.js';

/** mem0's npm client, and plain HTTP for its self-hosted server. Its Python client is in `clients/python/tests`. */
export function mem0Tests(service, folder) {
  let tenant, mem0, host;
  const clientWith = (apiKey) => {
    Object.assign(process.env, { MEM0_TELEMETRY: 'false', MEM0_DIR: folder() });
    return new (createRequire(import.meta.url)(mem0Package).MemoryClient)({ apiKey, host });
  };
  beforeEach(async () => {
    [tenant, host] = [await service.tenant(), new URL(service.url).origin];
    mem0 = clientWith(tenant.key);
  });

  const say = async (content, options) => (await mem0.add([{ role: 'user', content }], options)).results;
  /** The one word that tells each memory apart. */
  const words = ({ results }) =>
    results.map(({ memory }) => /harp|chess|Paris|Rome|bees|French/.exec(memory)?.[0]).sort();
  const listed = async (filters, options) => words(await mem0.getAll({ filters, ...options }));
  async function http(method, path, body, headers = { 'x-api-key': tenant.key }) {
    const init = { method, body: JSON.stringify(body), headers: { 'content-type': 'application/json', ...headers } };
    const response = await fetch(host + path, init);
    return { status: response.status, ...(await response.json()) };
  }

  test('a memory is added, found, updated and erased, and its history keeps no word', async () => {
    const [{ id, event }] = await say('I live in Paris.', {
      userId: 'ana',
      runId: 'r1',
      metadata: { tab_id: 2 },
      timestamp: 1_700_000_000,
    });
    const shown = {
      id,
      userId: 'ana',
      runId: 'r1',
      agentId: null,
      metadata: { tab_id: 2 },
      createdAt: '2023-11-14T22:13:20.000Z',
    };
    expect([event, await mem0.get(id)]).toMatchObject(['ADD', shown]);
    const { results } = await mem0.search('Where do I live?', { filters: { user_id: 'ana' }, threshold: 0.1 });
    expect(results).toMatchObject([{ ...shown, memory: expect.stringContaining('Paris') }]);
    expect(await tenant.facts({ conversation: 'r1' }, { space: 'ana' })).toHaveLength(1);

    await mem0.update(id, { text: 'I live in Rome.' });
    await mem0.feedback({ memoryId: id, feedback: 'POSITIVE' });
    expect(await mem0.history(id)).toMatchObject([
      { event: 'ADD', oldMemory: null },
      { event: 'UPDATE', oldMemory: expect.stringContaining('Paris'), newMemory: 'I live in Rome.' },
    ]);
    expect((await mem0.delete(id)).receipts).toHaveLength(1);
    await expect(mem0.get(id)).rejects.toMatchObject({ name: 'MemoryNotFoundError' });
    const history = await mem0.history(id);
    expect(history.at(-1).event).toBe('DELETE');
    expect(JSON.stringify([history, await tenant.memories()])).not.toMatch(/Paris|Rome/);
  });

  test('the four ids scope what is listed and found, and no filter on an agent shows what users told it', async () => {
    await say('I play the harp.', { userId: 'ana', agentId: 'coach', appId: 'web' });
    await say('I play chess.', { userId: 'ana', runId: 'r1', metadata: { rank: 3 } });
    await say('I keep bees.', { userId: 'agent:coach', agentId: 'coach', appId: 'web' });
    await say('Always answer in French.', { agentId: 'coach', infer: false });

    for (const [filters, expected] of [
      [{ user_id: 'ana' }, ['chess', 'harp']],
      [{ AND: [{ user_id: 'ana' }, { agent_id: 'coach' }] }, ['harp']],
      [{ user_id: 'ana', run_id: '*' }, ['chess']],
      [{ user_id: 'ana', NOT: { run_id: 'r1' } }, ['harp']],
      [{ user_id: 'ana', metadata: { rank: { gte: 3 } } }, ['chess']],
      [{ user_id: 'ana', created_at: { lt: '2020-01-01' } }, []],
      [{ agent_id: 'coach' }, ['French']],
      [{ OR: [{ user_id: 'ana' }, { agent_id: 'coach' }] }, ['French', 'chess', 'harp']],
      [{ user_id: '*', agent_id: 'coach' }, ['bees', 'harp']],
      [{ app_id: 'web' }, ['bees', 'harp']],
      [{ user_id: 'ben' }, []],
    ]) {
      const found = words(await mem0.search('harp, chess, bees or French', { filters }));
      expect([filters, await listed(filters), found.filter((word) => !expected.includes(word))]).toEqual([
        filters,
        expected,
        [],
      ]);
    }
    expect(words(await mem0.search('Who keeps bees?', { filters: { app_id: 'web' }, topK: 1 }))).toEqual(['bees']);
    const entities = (await mem0.users()).results.map(
      ({ type, name, totalMemories }) => `${type} ${name} ${totalMemories}`,
    );
    expect(entities.sort()).toEqual(['agent coach 1', 'app web 2', 'run r1 1', 'user agent:coach 1', 'user ana 2']);
  });

  test("what one agent was told neither hides nor labels another's", async () => {
    await say('I live in Paris. I play chess.', { userId: 'ana', agentId: 'a', metadata: { from: 'a' } });
    await say('I moved to Rome. I play chess.', { userId: 'ana', agentId: 'b' });
    expect(await listed({ user_id: 'ana' })).toEqual(['Rome', 'chess']);
    const of = async (agent_id) => JSON.stringify(await mem0.getAll({ filters: { user_id: 'ana', agent_id } }));
    expect(await of('a')).toMatch(/Paris/);
    expect(await of('a')).not.toMatch(/Rome|outdated|"b"/);
    expect(await of('b')).not.toMatch(/Paris|"a"/);
  });

  test("deleting a run erases all of it, what is held or reworded too, and leaves another run's", async () => {
    const backend = clientWith(await tenant.newKey(['WRITE', 'FORGET']));
    const [held] = await say('I was diagnosed with epilepsy.', { userId: 'ana', runId: 'r1', infer: false });
    expect(held).toMatchObject({ event: 'HELD', status: 'PENDING', reason: expect.stringContaining('approval') });
    const [{ id }] = await say('I live in Paris.', { userId: 'ana', runId: 'r1' });
    await mem0.batchUpdate([{ memoryId: id, text: 'I live in Rome.' }]);
    for (const runId of ['r1', 'r2']) await say('I play chess.', { userId: 'ana', runId });

    await backend.deleteAll({ userId: 'ana', runId: 'r1' });
    const left = await tenant.memories({ status: ['ACTIVE', 'PENDING', 'SUPERSEDED'] });
    expect(words({ results: left.map(({ text }) => ({ memory: text })) })).toEqual(['chess', 'chess']);
    await backend.deleteUsers({ runId: 'r2' });
    expect(await tenant.memories()).toEqual([]);
    await backend.deleteUsers({ userId: 'ana' });
    await backend.deleteAll({ userId: 'nobody' });
    expect((await mem0.users()).count).toBe(0);
  });

  test('what Memtrail lacks, and what the key may not do, is refused before anything is stored', async () => {
    const position = await tenant.position();
    const picture = [
      { role: 'user', content: { type: 'image_url', image_url: { url: 'https://example.test/a.png' } } },
    ];
    for (const [call, message] of [
      [() => say('I play chess.', { userId: 'ana', customInstructions: 'Be brief.' }), 'custom_instructions'],
      [() => say('I play chess.', { userId: 'ana', metadata: { agent_id: 'other' } }), 'agent_id'],
      [() => say('I play chess.', {}), 'user_id'],
      [() => mem0.add(picture, { userId: 'ana' }), 'data: URL'],
      [() => mem0.search('chess', { filters: { user_id: 'ana', categories: { in: ['a'] } } }), 'categories'],
      [() => mem0.search('chess', { filters: { OR: [{ user_id: 'ana' }, { metadata: { a: 1 } }] } }), 'must name'],
      [() => mem0.deleteAll({}), 'must name'],
      [() => mem0.getWebhooks({ projectId: 'p' }), 'does not have this part'],
    ]) {
      await expect(call()).rejects.toThrow(message);
    }
    expect(await tenant.position()).toBe(position);
    const anas = clientWith(await tenant.newKey(['READ'], { spaces: ['ana'] }));
    await expect(anas.search('chess', { filters: { user_id: 'ben' } })).rejects.toMatchObject({
      errorCode: 'HTTP_403',
    });
    expect(await http('GET', '/v1/ping/', undefined, { authorization: 'Token wrong' })).toMatchObject({
      status: 401,
      detail: expect.any(String),
    });
  });

  test("the self-hosted server's routes take X-API-Key, and an agent's id reaches all that it was told", async () => {
    const messages = [{ role: 'user', content: `I play chess. My key is sk-${'a1B2'.repeat(12)}` }];
    const { results, blocked } = await http('POST', '/memories', {
      messages,
      user_id: 'ana',
      agent_id: 'coach',
      run_id: null,
    });
    expect(blocked).toHaveLength(1);
    expect(words(await http('GET', '/memories?agent_id=coach'))).toContain('chess');
    expect(words(await http('POST', '/search', { query: 'What do I play?', user_id: 'ana', limit: 1 }))).toEqual([
      'chess',
    ]);
    expect(await http('PUT', `/memories/${results[0].id}`, { text: 'I play the harp.' })).toMatchObject({
      memory: 'I play the harp.',
    });
    await http('POST', '/reset');
    expect(await http('GET', '/memories?user_id=ana')).toEqual({ status: 200, results: [] });
  });

  test('the OpenAPI document needs no key, and a browser at /memories is left to the console', async () => {
    const { openapi, paths } = await http('GET', '/openapi.json', undefined, {});
    expect([openapi, Object.keys(paths['/v1/memories/{id}/'])]).toEqual(['3.1.0', ['get', 'put', 'delete']]);
    expect(paths['/search'].post.requestBody.content['application/json'].schema.required).toEqual(['query']);
    expect((await fetch(`${host}/memories`, { headers: { accept: 'text/html' } })).headers.get('content-type')).toMatch(
      /^text/,
    );
  });
}
