import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import { scratchFolders } from '../../testing/scratch.ts';
import { type Embedder, openEmbedder, openReranker } from './index.ts';
import { install } from './local/install.ts';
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
    const children = execFileSync('ps', ['-A', '-ww', '-o', 'ppid=,pid=,args='], { encoding: 'utf8' })
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .filter(([parent, , ...words]) => Number(parent) === process.pid && words.join(' ').includes(embedder.id));
    expect(children).toHaveLength(1);
    process.kill(Number(children[0][1]), 'SIGKILL');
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

describe('an OpenAI embedder', () => {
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
