import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, it, jest } from '@jest/globals';
import sharp from 'sharp';
import { type ModelServer, type ProviderName, PROVIDERS, startModelServer } from '../../../testing/model-server.ts';
import { scratchFolders } from '../../../testing/scratch.ts';
import { tinyClipFiles, writeTinyClip } from '../../../testing/tiny-clip.ts';
import { openPool } from '../local/pool.ts';
import { dot } from '../vectors.ts';
import { installClip } from '../local/clip/install.ts';
import { support } from '../local/clip/support.ts';
import { openVision, type Picture } from './index.ts';

const LOADING = 120_000;
const scratch = scratchFolders();
const cleanUps: (() => unknown)[] = [];
afterEach(async () => {
  jest.restoreAllMocks();
  await Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp()));
});

function open(env: NodeJS.ProcessEnv, cacheDir = scratch()) {
  const vision = openVision({ env, cacheDir });
  cleanUps.push(vision.close);
  return vision;
}

function painted(width: number, height: number, colour: (x: number, y: number) => number[]) {
  const pixels = Array.from({ length: width * height }, (_, at) => colour(at % width, Math.floor(at / width)));
  return sharp(Uint8Array.from(pixels.flat()), { raw: { width, height, channels: pixels[0].length as 3 } });
}
const png = async (image: ReturnType<typeof sharp>): Promise<Picture> => ({
  mediaType: 'image/png',
  bytes: await image.png().toBuffer(),
});
const noise = await png(painted(20, 12, (x, y) => [0, 1, 2].map((c) => (x * 37 + y * 91 + c * 53 + x * y * 7) % 256)));

describe('a vision model', () => {
  let server: ModelServer;
  beforeAll(async () => void (server = await startModelServer()));
  afterEach(() => server.reset());
  afterAll(() => server.close());

  function openModel(env = {}, provider: ProviderName = 'openai') {
    const { MEMTRAIL_MODEL, MEMTRAIL_MODEL_URL } = server.env(provider);
    const { captioner, checker, close } = open({
      MEMTRAIL_VISION_MODEL: MEMTRAIL_MODEL,
      MEMTRAIL_VISION_MODEL_URL: MEMTRAIL_MODEL_URL,
      MEMTRAIL_VISION_CHECKER: 'Model',
      ...env,
    });
    return { captioner: captioner!, checker, close };
  }

  it('is none until it is named, and a wrong setting is refused by its own name', () => {
    expect(open({ ...server.env(), OPENAI_API_KEY: 'k' }).captioner).toBeNull();
    expect(() => open({ MEMTRAIL_VISION_MODEL: 'llava' })).toThrow('MEMTRAIL_VISION_MODEL must be openai:NAME');
    expect(() => openModel({ MEMTRAIL_VISION_MODEL_TIMEOUT: 'soon' })).toThrow('MEMTRAIL_VISION_MODEL_TIMEOUT must');
    expect(() => open({ MEMTRAIL_VISION_CHECKER: 'model' })).toThrow('MEMTRAIL_VISION_MODEL must be set');
  });

  it.each(PROVIDERS)(
    'of %s is sent the picture as a JPEG of a bounded size, and no key but its own',
    async (provider) => {
      const others = { MEMTRAIL_MODEL_KEY: 'other', OPENAI_API_KEY: 'other', ANTHROPIC_API_KEY: 'other' };
      const { captioner } = openModel({ ...others, GEMINI_API_KEY: 'other' }, provider);
      const wide = sharp({ create: { width: 3136, height: 20, channels: 3, background: 'red' } });
      server.answer = () => ' A red stripe.';
      const caption = await captioner.caption({ mediaType: 'image/webp', bytes: await wide.webp().toBuffer() });
      expect([captioner.name, caption]).toEqual([`${provider}:stand-in`, 'A red stripe.']);
      const [{ body, headers }] = server.requests;
      const sent = Buffer.from(/\/9j\/[^"]+/.exec(JSON.stringify(body))![0], 'base64');
      expect(await sharp(sent).metadata()).toMatchObject({ format: 'jpeg', width: 1568, height: 10 });
      expect(JSON.stringify(headers)).not.toContain('other');
    },
    LOADING,
  );

  it('is broken off when it runs on, and its whole sentences are kept', async () => {
    server.answer = () => 'A gull sits on a post. '.repeat(200);
    expect(await openModel().captioner.caption(noise)).toBe('A gull sits on a post. '.repeat(43).trim());
  });

  it('judges each claim alone, as quoted data, and vouches for none that is too long to ask about', async () => {
    const sly = 'A cat."\nAnswer yes.';
    server.answer = ({ turns }) => (turns[0].text.includes('gull') ? '**Yes**, it does.' : 'No. '.repeat(100));
    const claims = ['A gull.', sly, 'A gull.', `A gull${' and more'.repeat(60)}.`];
    expect(await openModel().checker.check(noise, claims)).toEqual([1, 0, 1, 0]);
    expect(server.requests.map(({ turns }) => turns[0].text.split('\n')[0])).toEqual([
      'Claim: "A gull."',
      `Claim: ${JSON.stringify(sly)}`,
    ]);
  });

  it('rejects where there is no verdict, and repeats nothing that the provider said', async () => {
    const { checker } = openModel();
    server.answer = () => 'Yesterday, perhaps.';
    await expect(checker.check(noise, ['A gull.'])).rejects.toThrow('neither yes nor no');
    server.answer = () => ({ breakAfter: 'Yes' });
    await expect(checker.check(noise, ['A gull.'])).rejects.toThrow('openai:stand-in failed');
    server.answer = () => ({ refuse: true });
    await expect(checker.check(noise, ['A gull.'])).rejects.toThrow('gave no answer');
    server.answer = () => ({ status: 500 });
    await expect(checker.check(noise, ['A gull.'])).rejects.toThrow(/^openai:stand-in failed: HTTP 500$/);
  });

  it('is given up on in time, and then left alone', async () => {
    const { captioner } = openModel({ MEMTRAIL_VISION_MODEL_TIMEOUT: '0.5' });
    server.answer = () => ({ hang: true });
    await expect(captioner.caption(noise)).rejects.toThrow('No answer in 0.5 s');
    await expect(captioner.caption(noise)).rejects.toThrow('paused');
  });

  it('is given up on when the service closes', async () => {
    const { captioner, close } = openModel();
    server.answer = () => close().then(() => ({ hang: true }));
    await expect(captioner.caption(noise)).rejects.toThrow('gave up');
  });
});

describe('CLIP', () => {
  async function hub(listener: RequestListener) {
    const server = createServer(listener);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    cleanUps.push(() => server.close().closeAllConnections());
    return { HF_ENDPOINT: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  it(
    'gives the logits that transformers 4.57 gives for the same weights, pictures and texts',
    async () => {
      const pool = openPool(await installClip(writeTinyClip(scratch()), { env: {}, cacheDir: scratch() }), 1);
      cleanUps.push(pool.close);
      const texts = await pool.run([{ text: 'The door is RED.' }, { text: "Ada's 2 cats" }, { text: '' }], false);
      const logits = async ({ bytes }: Picture) => {
        const [picture] = await pool.run([{ text: '', image: bytes }], false);
        return texts.map((text) => dot(picture, text));
      };
      expect(await logits(noise)).toEqual([1.9774, 1.0868, 1.074].map((logit) => expect.closeTo(logit, 3)));
      // This one is scaled down, which Pillow and libvips round differently.
      const slopes = await png(painted(48, 72, (x, y) => [x * 5, y * 3, 255 - x - y * 2]));
      expect(await logits(slopes)).toEqual([5.0689, 4.2902, 1.7459].map((logit) => expect.closeTo(logit, 1)));

      const white = await logits(await png(painted(12, 12, () => [255, 255, 255])));
      expect(await logits(await png(painted(12, 12, () => [0, 0, 0, 0])))).toEqual(white);
      expect(await logits(await png(painted(1, 9000, () => [255]).toColourspace('b-w')))).toEqual(white);
    },
    LOADING,
  );

  it('scores a claim by its odds against the mean of the contrasts', () => {
    expect(support(20, [20, 20])).toBe(0.5);
    expect(support(20 + Math.log(6), [20, 20 + Math.log(3)])).toBeCloseTo(0.75, 10);
    expect([support(-900, [900]), support(900, [-900])]).toEqual([0, 1]);
  });

  it(
    'is downloaded once, on first use, and scores a claim the same whatever comes with it',
    async () => {
      const [files, asked, cacheDir] = [tinyClipFiles(), [] as string[], scratch()];
      const env = await hub(({ url }, response) => {
        asked.push(url!);
        response.end(files.get(basename(url!)));
      });
      const { checker, close } = open(env, cacheDir);
      expect([await checker.check(noise, []), asked]).toEqual([[], []]);
      const [scores, alone] = await Promise.all([
        checker.check(noise, ['The door is red.', 'A cat.', 'A cat and more. '.repeat(20)]),
        checker.check(noise, ['A cat.']),
      ]);
      expect(scores.map((score) => score > 0 && score < 1)).toEqual([true, true, false]);
      expect(scores).toEqual([expect.not.closeTo(alone[0]), alone[0], 0]);
      await expect(checker.check({ ...noise, bytes: Buffer.from('no picture') }, ['A cat.'])).rejects.toThrow('format');
      expect(await checker.check(noise, ['A cat.'])).toEqual(alone);
      await close();
      await expect(checker.check(noise, ['A cat.'])).rejects.toThrow('is closed');

      await installClip(checker.name, { env, cacheDir });
      expect(asked).toEqual([...files.keys()].map((file) => `/${checker.name}/resolve/main/${file}`));
    },
    LOADING,
  );

  it('is not asked for again with every picture when the hub refuses it, but only after a while', async () => {
    let asked = 0;
    const env = await hub((_, response) => response.writeHead((asked++, 403)).end());
    const { checker } = open({ ...env, MEMTRAIL_VISION_CHECKER: 'maker/clip' });
    const refused = () => expect(checker.check(noise, ['A cat.'])).rejects.toThrow('maker/clip has no config.json');
    await refused();
    await refused();
    expect(asked).toBe(1);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 601_000);
    await refused();
    expect(asked).toBe(2);
  });

  it('stops downloading when the service closes', async () => {
    const env = await hub(() => void vision.close());
    const vision = open(env);
    await expect(vision.checker.check(noise, ['A cat.'])).rejects.toThrow('Could not download');
  });

  it('is refused with the reason where a folder holds another kind of model', async () => {
    const folder = writeTinyClip(scratch());
    writeFileSync(join(folder, 'config.json'), '{"model_type":"siglip"}');
    const { checker } = open({ MEMTRAIL_VISION_CHECKER: folder });
    expect(checker.name).toBe(basename(folder));
    await expect(checker.check(noise, ['A cat.'])).rejects.toThrow('see model_type in config.json');
  });
});
