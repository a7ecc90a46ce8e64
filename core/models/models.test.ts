import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { type Embedder, openEmbedder, openReranker } from './index.ts';
import { install } from './local/install.ts';
import { describeFailure } from './local/runtime-error.ts';
import { readSafetensors } from './local/safetensors.ts';
import { dot } from './vectors.ts';

const DOWNLOADING = 600_000;
const scratch = scratchFolders();
const cleanUps: (() => unknown)[] = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

const settings = (env = {}) => ({ env: { ...process.env, MEMTRAIL_MODEL_WORKERS: '1', ...env } });

async function open(env = {}, rest = {}) {
  const embedder = await openEmbedder({ ...settings(env), ...rest });
  cleanUps.push(embedder.close);
  return embedder;
}

async function standIn(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  cleanUps.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function closest(embedder: Embedder, query: string, texts: string[]) {
  const vector = await embedder.embedQuery(query);
  const cosines = (await embedder.embedTexts(texts)).map((other) => dot(vector, other));
  return texts[cosines.indexOf(Math.max(...cosines))];
}

const children = () =>
  process.platform === 'win32'
    ? []
    : execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' })
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .filter(([parent]) => Number(parent) === process.pid);
// Other test files in this process share model workers, which stay.
const earlier = children().map(([, pid]) => pid);

describe('the default embedder', () => {
  let embedder: Embedder;
  beforeAll(async () => void (embedder = await open()), DOWNLOADING);

  it('puts a question near its answer, with no word in common', async () => {
    const texts = ['The invoice is overdue.', 'We adopted a kitten.', 'It snowed in the mountains.'];
    expect(await closest(embedder, 'any pets?', texts)).toBe('We adopted a kitten.');
  });

  it('gives a text the same unit vector alone and among others, however odd they are', async () => {
    const [alone] = await embedder.embedTexts(['A quiet harbour']);
    const together = await embedder.embedTexts(['', 'word '.repeat(50_000), 'A quiet harbour', '\ud83d [SEP]']);
    expect(together[2]).toEqual(alone);
    for (const vector of together) {
      expect(vector).toHaveLength(embedder.dimensions);
      expect(dot(vector, vector)).toBeCloseTo(1, 4);
    }
  });

  it('answers a query, and then one message, before the bulk that came first', async () => {
    const order: string[] = [];
    await Promise.all([
      embedder.embedTexts(Array(40).fill('One line of a long import')).then(() => order.push('bulk')),
      embedder.embedTexts(['a message', 'its fact', 'another']).then(() => order.push('message')),
      embedder.embedQuery('a query').then(() => order.push('query')),
    ]);
    expect(order).toEqual(['query', 'message', 'bulk']);
  });

  (process.platform === 'win32' ? it.skip : it)('finishes a job whose worker was killed', async () => {
    const expected = await embedder.embedQuery('still there?');
    const own = children().filter(
      ([, pid, ...words]) => !earlier.includes(pid) && words.join(' ').includes(embedder.id),
    );
    expect(own).toHaveLength(1);
    process.kill(Number(own[0][1]), 'SIGKILL');
    expect(await embedder.embedQuery('still there?')).toEqual(expected);
  });

  it('opens from the cache when the hub is down, and from a folder, with the same vectors', async () => {
    const down = { HF_ENDPOINT: await standIn((_, response) => response.writeHead(503).end()) };
    const { folder, id } = await install('intfloat/e5-small-v2', 'embed', settings(down));
    expect(id).toBe(embedder.id);
    const copy = await open({ ...down, MEMTRAIL_EMBEDDER: folder }, { cacheDir: scratch() });
    expect(await copy.embedQuery('tide tables')).toEqual(await embedder.embedQuery('tide tables'));
    await copy.close();
    await expect(copy.embedQuery('tide tables')).rejects.toThrow('is closed');
  });
});

describe('other models', () => {
  it(
    'runs one that is published as ONNX',
    async () => {
      const embedder = await open({ MEMTRAIL_EMBEDDER: 'Xenova/all-MiniLM-L6-v2' });
      expect(await closest(embedder, 'any pets?', ['The invoice is overdue.', 'We adopted a kitten.'])).toMatch(
        'kitten',
      );
    },
    DOWNLOADING,
  );

  it(
    'matches across languages with the multilingual one',
    async () => {
      const embedder = await open({ MEMTRAIL_EMBEDDER: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2' });
      const texts = ['我每天骑自行车上班', 'Mein Hund ist krank', 'La factura vence mañana'];
      expect(await closest(embedder, 'how do I commute?', texts)).toBe(texts[0]);
      expect(await closest(embedder, '犬の具合はどう？', texts)).toBe(texts[1]);
      expect(await closest(embedder, 'when is the bill due?', texts)).toBe(texts[2]);
    },
    DOWNLOADING,
  );

  it(
    'reranks by how well a text answers, whatever else is scored with it',
    async () => {
      const reranker = openReranker(settings());
      cleanUps.push(reranker.close);
      const texts = ['The lighthouse is 41 metres tall.', 'The lighthouse has a gift shop.'];
      const [answer, other] = await reranker.score('How tall is the lighthouse?', texts);
      expect(answer).toBeGreaterThan(5);
      expect(other).toBeLessThan(0);
      expect(await reranker.score('How tall is the lighthouse?', [texts[1]])).toEqual([other]);
    },
    DOWNLOADING,
  );

  it('reads half-precision weights', () => {
    const header = JSON.stringify({
      'bert.a.gamma': { dtype: 'F16', shape: [2], data_offsets: [0, 4] },
      b: { dtype: 'BF16', shape: [1], data_offsets: [4, 6] },
    });
    const parts = [
      BigUint64Array.of(BigInt(header.length)),
      Buffer.from(header),
      Uint16Array.of(0x3e00, 0xc000, 0xbfc0),
    ];
    const find = readSafetensors(
      Buffer.concat(parts.map((part) => Buffer.from(part.buffer, part.byteOffset, part.byteLength))),
    );
    expect([...find('a.weight')!.values, ...find('b')!.values]).toEqual([1.5, -2, -1.5]);
  });
});

describe('a model that cannot be had', () => {
  it('is refused with the reason', async () => {
    const HF_ENDPOINT = await standIn((_, response) => response.writeHead(404).end());
    await expect(open({ MEMTRAIL_EMBEDDER: '../no such' })).rejects.toThrow('neither a folder nor');
    await expect(open({ MEMTRAIL_EMBEDDER: 'nobody/nothing', HF_ENDPOINT }, { cacheDir: scratch() })).rejects.toThrow(
      'has no config.json',
    );
    await expect(open({ MEMTRAIL_EMBEDDER: 'openai:any', OPENAI_API_KEY: '', OPENAI_BASE_URL: '' })).rejects.toThrow(
      'OPENAI_API_KEY',
    );
  });

  it('leaves no half of a file when its download breaks, and shows progress when it does not', async () => {
    let breaks = true;
    const HF_ENDPOINT = await standIn(({ url }, response) => {
      if (url!.endsWith('main/config.json') || url!.endsWith('/tokenizer.json')) return void response.end('{}');
      if (!url!.endsWith('main/model.onnx')) return void response.writeHead(404).end();
      response.writeHead(200, { 'content-length': 2e6 });
      response.write(Buffer.alloc(1e6), () => (breaks ? response.destroy() : response.end(Buffer.alloc(1e6))));
    });
    const lines: string[] = [];
    const options = { env: { HF_ENDPOINT }, cacheDir: scratch(), progress: (line: string) => lines.push(line) };
    await expect(install('maker/model', 'embed', options)).rejects.toThrow('Could not download maker/model');
    expect((await readdir(join(options.cacheDir, 'models', 'maker--model'))).sort()).toEqual([
      'config.json',
      'tokenizer.json',
    ]);
    breaks = false;
    expect(existsSync((await install('maker/model', 'embed', options)).onnx)).toBe(true);
    expect(lines.at(-1)).toBe('Downloading maker/model (model.onnx, 2 MB): 100%');
  });
});

describe('a download', () => {
  const COMMIT = 'c'.repeat(40);
  const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');

  /** Answers as Hugging Face does: small files itself, and weights by a redirect that has their checksum. */
  async function hub(files: Record<string, string>, stored = 'weights') {
    const asked: string[] = [];
    const HF_ENDPOINT = await standIn(({ url }, response) => {
      if (url === '/store') return void response.writeHead(200, { etag: `"${'e'.repeat(64)}"` }).end(stored);
      const [, revision, file] = /resolve\/([^/]+)\/(.*)/.exec(url!)!;
      asked.push(revision);
      const headers = { 'x-repo-commit': COMMIT };
      if (file === 'model.onnx')
        response.writeHead(302, { ...headers, location: '/store', 'x-linked-etag': `"${sha256('weights')}"` }).end();
      else {
        const text = { 'config.json': '{}', 'tokenizer.json': '{}', ...files }[file];
        response.writeHead(text ? 200 : 404, headers).end(text);
      }
    });
    return { asked, env: { HF_ENDPOINT }, cacheDir: scratch() };
  }

  it('takes every file from one commit, and keeps none that fails its checksum', async () => {
    const sound = await hub({});
    await install('maker/model', 'embed', sound);
    expect([...new Set(sound.asked)]).toEqual(['main', COMMIT]);
    const damaged = await hub({}, 'weighty');
    await expect(install('maker/model@v2', 'embed', damaged)).rejects.toThrow('model.onnx fails its checksum');
    expect(damaged.asked[0]).toBe('v2');
    expect(await readdir(join(damaged.cacheDir, 'models', 'maker--model@v2'))).not.toContain('model.onnx');
  });

  it('keeps no page of a captive portal', async () => {
    const files = { 'config.json': '\n<!DOCTYPE html><title>Sign in</title>' };
    const options = await hub(files);
    await expect(install('maker/model', 'embed', options)).rejects.toThrow('A web page came in place of config.json');
    files['config.json'] = '{}';
    await expect(install('maker/model', 'embed', options)).resolves.toMatchObject({ config: {} });
  });

  it('goes through the proxy that is set, unless the hub is exempt', async () => {
    const options = await hub({});
    const port = Number(new URL(options.env.HF_ENDPOINT).port);
    let tunnels = 0;
    const proxy = createServer().on('connect', (_, socket) => {
      tunnels++;
      const onward = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      pipeline(socket, onward, socket, () => {});
    });
    await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve));
    cleanUps.push(() => proxy.close());
    const env = { ...options.env, HTTP_PROXY: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
    await install('maker/exempt', 'embed', { ...options, env: { ...env, NO_PROXY: '127.0.0.1' } });
    expect(tunnels).toBe(0);
    await install('maker/model', 'embed', { ...options, env });
    expect(tunnels).toBeGreaterThan(0);
  });

  it.each([
    [{ pooling_mode: 'cls' }, 'cls'],
    [{ pooling_mode: ['lasttoken'] }, 'lasttoken'],
    [{ pooling_mode_cls_token: false, pooling_mode_max_tokens: true }, 'max'],
    [{ pooling_mode: ['cls', 'mean'] }, expect.stringContaining('pools by cls and mean')],
  ])('reads the pooling of %j', async (config, pooling) => {
    const options = await hub({ '1_Pooling/config.json': JSON.stringify(config) });
    const installed = await install('maker/model', 'embed', options).catch(({ message }) => ({ pooling: message }));
    expect(installed.pooling).toEqual(pooling);
  });
});

it('names the runtime that ONNX Runtime lacks on Windows', () => {
  const error = Object.assign(new Error('The specified module could not be found.'), { code: 'ERR_DLOPEN_FAILED' });
  expect(describeFailure(error, 'win32')).toMatch(/Visual C\+\+ runtime.*could not be found/);
  expect(describeFailure(error, 'linux')).toBe(error.message);
});

describe('an OpenAI embedder', () => {
  it('waits for a server that is loading, and sends the prefixes of the model’s family', async () => {
    const inputs: unknown[] = [];
    const url = await standIn(async (request, response) => {
      const loading = inputs.push(((await json(request)) as { input: unknown }).input) === 1;
      response.writeHead(loading ? 503 : 200, { 'content-type': 'application/json' });
      response.end(
        JSON.stringify(loading ? { error: { message: 'Loading model' } } : { data: [{ embedding: [1, 0] }] }),
      );
    });
    const embedder = await open({ MEMTRAIL_EMBEDDER: 'openai:nomic-embed-text', MEMTRAIL_EMBEDDER_URL: url });
    await embedder.embedQuery('tides');
    await embedder.embedTexts(['High water at six.']);
    expect(inputs.slice(2)).toEqual(['search_query: tides', ['search_document: High water at six.']]);
  });

  it('sends its key and texts that fit, answers unit vectors, and rejects while the service is down', async () => {
    const seen: { url?: string; key?: string; model: string; input: string[] }[] = [];
    let down = false;
    const url = await standIn(async (request, response) => {
      const body = (await json(request)) as { model: string; input: string | string[] };
      const input = [body.input].flat();
      seen.push({ url: request.url, key: request.headers.authorization, model: body.model, input });
      const data = input.map((text, index) => ({
        object: 'embedding',
        index,
        embedding: text === 'up' ? [0, 2] : [3, 0],
      }));
      response.writeHead(down ? 503 : 200, { 'content-type': 'application/json' });
      response.end(JSON.stringify(down ? { error: { message: 'overloaded' } } : { object: 'list', data }));
    });
    const embedder = await open({
      MEMTRAIL_EMBEDDER: 'openai:tiny',
      OPENAI_BASE_URL: `${url}/v1`,
      OPENAI_API_KEY: 'k',
    });
    expect(embedder).toMatchObject({ id: 'openai:tiny', dimensions: 2 });
    const vectors = await embedder.embedTexts(['up', '', 'x'.repeat(20_000)]);
    expect(vectors.map((vector) => [...vector])).toEqual([
      [0, 1],
      [1, 0],
      [1, 0],
    ]);
    expect(seen.at(-1)).toEqual({
      url: '/v1/embeddings',
      key: 'Bearer k',
      model: 'tiny',
      input: ['up', '.', 'x'.repeat(8000)],
    });
    down = true;
    await expect(embedder.embedQuery('up')).rejects.toThrow('overloaded');
  });
});
