/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import sharp from 'sharp';
import { addClientCommands, runProgram } from '../../../clients/cli/index.ts';
import { clientFor, type TestClient } from '../../../testing/client.ts';
import { type ModelReply, type ModelServer, startModelServer } from '../../../testing/model-server.ts';
import { passportOf, takePassport } from '../../../testing/passport.ts';
import { scratchFolders } from '../../../testing/scratch.ts';
import { useService } from '../../../testing/service.ts';
import { fakeGithubToken, tracesOf } from '../../../testing/traces.ts';
import { trustedScope } from '../../base/scope.ts';
import { openVision } from '../../models/vision/index.ts';
import { restoreBackup, writeLedger } from '../../operations/backup/index.ts';
import { rebuild } from '../../operations/proof/rebuild.ts';
import { regenerate } from '../../operations/regenerate/index.ts';
import { observe } from './capture.ts';

let server: ModelServer;
beforeAll(async () => void (server = await startModelServer()));
afterAll(() => server.close());
const service = useService(() => ({
  env: {
    MEMTRAIL_VISION_MODEL: 'openai:stand-in',
    MEMTRAIL_VISION_MODEL_URL: `${server.url}/v1`,
    MEMTRAIL_VISION_CHECKER: 'model',
  },
}));
const folder = scratchFolders();

type Tenant = TestClient & { tenant: string };

const photo = async (background: string): Promise<string> =>
  (
    await sharp({ create: { width: 64, height: 48, channels: 3, background } })
      .png()
      .toBuffer()
  ).toString('base64');
let data: string;
let api: Tenant;
beforeEach(async () => {
  [data, api] = await Promise.all([photo('teal'), service.tenant()]);
  sees('A kestrel sits on a fence.');
});

/** The model gives this caption, and denies every claim that has the word `unseen`. */
function sees(caption: ModelReply, unseen = 'unicorn'): void {
  server.reset();
  server.answer = ({ turns }) => {
    const question = turns[0]!.text;
    return question.startsWith('Claim:') ? (question.includes(unseen) ? 'no' : 'yes') : caption;
  };
}

/** The captioner gives no answer, so the caller's caption stands. */
const blind = (unseen?: string): void => sees({ refuse: true }, unseen);

const show = (text = '', more: object = {}, caption?: string) => api.say(text, { image: { data, caption }, ...more });
const captionOf = (decisions: any[]) => decisions.find(({ memory }) => memory?.text?.startsWith('[image]'));
const IMAGE = 'evidence { nodes { source { image { id mediaType width height captioner hidden data } } } }';
const imageOf = async (id: string, client: TestClient = api) =>
  (await client.memory(id, IMAGE)).evidence.nodes[0].source.image;
/** Every JPEG's base64 starts so. */
const pixelsIn = ({ tenant }: Tenant) => tracesOf(service, tenant, '"/9j/');
const isSound = async (client: TestClient) => (await client.gql('{ verifyLedger { ok } }')).ok;

describe('an image', () => {
  test('is captioned, recalled by its caption, and read back through its message too', async () => {
    const decisions = await api.observe({
      conversation: 'walk',
      messages: [{ text: 'I live in Ripon.' }, { text: 'Taken near the old mill.', image: { data } }, { text: 'ok' }],
    });
    const caption = captionOf(decisions);
    expect(caption).toMatchObject({ index: 1, action: 'SAVE', rule: 'image.captioned' });
    expect(decisions.at(-1)).toMatchObject({ index: 2, rule: 'triage.filler' });
    expect((await api.recall('kestrel')).context).toContain('[image] A kestrel sits on a fence.');

    const image = await imageOf(caption.memory.id);
    expect(image).toMatchObject({ mediaType: 'image/jpeg', width: 64, height: 48, captioner: 'openai:stand-in' });
    expect(await sharp(Buffer.from(image.data, 'base64')).metadata()).toMatchObject({ format: 'jpeg', width: 64 });
    expect(await imageOf(decisions.find(({ index }) => index === 1).memory.id)).toEqual(image);
    expect(await imageOf(decisions[0].memory.id)).toBeNull();
    expect(await imageOf(caption.memory.id, clientFor(api.url, await api.newKey(['AUDIT'])))).toBeNull();
  });

  test('is the person’s own statement only where they wrote the caption', async () => {
    sees('I live in Kendal.');
    await show();
    expect(await api.facts()).toEqual([]);

    blind();
    expect(captionOf(await show('', {}, 'I live in Ripon.')).rule).toBe('image.givenCaption');
    const [fact] = await api.facts();
    expect(await api.memory(fact.id, 'text imageCheck { checker support } why')).toEqual({
      text: 'User lives in Ripon',
      imageCheck: { checker: 'openai:stand-in', support: 1 },
      why: expect.stringContaining('Checked against its image by openai:stand-in, with support 1.'),
    });
  });

  test('is kept without a caption, and its caption is quarantined where the check cannot run', async () => {
    const env = { MEMTRAIL_VISION_CHECKER: join(folder(), 'missing') };
    const vision = openVision({ env, cacheDir: folder(), progress: () => undefined });
    const messages = [undefined, 'I have a dog called Bramble.'].map(
      (caption) => ({ role: 'USER', text: '', image: { data, caption } }) as const,
    );
    const scope = trustedScope(api.tenant, 'operator');
    const [bare, , ...held] = await observe({ ...service.core, vision }, scope, { space: 'main', messages });
    await vision.close();

    expect(bare).toMatchObject({ rule: 'image.uncaptioned', reason: expect.stringContaining('has no captioner') });
    expect((await imageOf(bare!.memory!.id)).data).not.toBeNull();
    expect(held).not.toEqual([]);
    for (const { action, reason, memory } of held) {
      expect([action, reason]).toEqual(['QUARANTINE', expect.stringContaining('could not be checked')]);
      expect((await api.memory(memory!.id, 'why')).why).toContain('Not checked against its image');
    }
    expect((await api.recall('Bramble dog')).context).not.toContain('Bramble');
  });

  test('lands once by its externalId, with no second call to a model, and is not stored for a temporary turn', async () => {
    await api.observe({ temporary: true, messages: [{ text: 'Look.', image: { data } }] });
    expect([server.requests, await pixelsIn(api)]).toEqual([[], []]);

    const sent = { externalId: 'm1' };
    const { memory } = captionOf(await show('Taken near the mill.', sent));
    sees('Another wording.');
    const again = await show('Taken near the mill.', sent);
    expect(again.map(({ rule }) => rule)).toEqual(['externalId', 'externalId']);
    expect([again[1].memory.id, server.requests]).toEqual([memory.id, []]);

    const other = api.say('Taken near the mill.', { ...sent, image: { data: await photo('red') } });
    await expect(other).rejects.toMatchObject({ code: 'CONFLICT' });
    await api.say('Words alone.', { externalId: 'm2' });
    await expect(show('Words alone.', { externalId: 'm2' })).rejects.toMatchObject({ code: 'CONFLICT' });
  });

  test('is not kept where its caption holds a secret or its message is blocked, and a bad one stores nothing of its request', async () => {
    const token = fakeGithubToken();
    sees(`A laptop on a desk. Its screen reads ${token}.`);
    expect((await show()).filter(({ action }) => action === 'BLOCK').map(({ rule }) => rule)).toEqual([
      expect.stringMatching(/^secrets\./),
      'image.pixels',
    ]);
    expect([await pixelsIn(api), await tracesOf(service, api.tenant, token)]).toEqual([[], []]);
    expect(JSON.stringify(server.requests)).not.toContain(token);

    sees('A sheet of paper.');
    await api.mutate('setPolicy', { yaml: 'version: 1\ncategories: { health: block }' }, 'hash');
    expect((await show('I was diagnosed with epilepsy.')).map(({ rule }) => rule)).toContain('image.pixels');
    expect(await pixelsIn(api)).toEqual([]);

    const messages = [{ text: 'I live in Ripon.' }, { text: '', image: { data: 'AAAA' } }];
    await expect(api.observe({ messages })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await api.facts()).toEqual([]);
  });
});

describe('what an image does not support', () => {
  test('is quarantined with its score, and hidden in the caption with the pixels, until it is approved', async () => {
    sees('A kestrel sits on a fence. A unicorn grazes behind it.');
    const { memory } = captionOf(await show('', { externalId: 'm1' }));
    expect(memory.text).toBe('[image] A kestrel sits on a fence. [held]');
    expect((await api.recall('unicorn grazes')).context).not.toContain('unicorn');
    expect(await imageOf(memory.id)).toMatchObject({ hidden: true, data: null });
    expect(await passportOf(api)).not.toMatch(/unicorn|\/9j\//);

    const [review, ...others] = await api.reviews();
    expect([review.reason, others]).toEqual([expect.stringContaining('support for it is 0'), []]);
    expect(await api.memory(review.memory.id, 'rule imageCheck { support }')).toEqual({
      rule: 'admission.minSupport',
      imageCheck: { support: 0 },
    });
    expect((await imageOf(review.memory.id)).data).not.toBeNull();
    expect(await imageOf(review.memory.id, clientFor(api.url, await api.newKey(['READ'])))).toBeNull();

    await api.decide(review.id, true);
    expect((await api.memory(memory.id)).text).toContain('unicorn');
    expect((await imageOf(memory.id)).hidden).toBe(false);
  });

  test('is let in by neither another image, deferring, regenerating nor a rebuild, but by a person saying so', async () => {
    blind('Zermatt');
    const messages = [{ text: '', image: { data, caption: 'I like chess. I live in Zermatt.' } }];
    for (const conversation of ['a', 'b']) await api.observe({ conversation, messages, defer: true });
    server.reset();
    await api.mutate('checkpoint', { space: 'main' }, 'decisions { action }');
    await regenerate(service.core, trustedScope(api.tenant, 'operator'));
    await rebuild(service.core, api.tenant);
    expect((await api.facts()).map(({ text }) => text)).toEqual(['User likes chess']);
    expect((await api.facts({ status: ['QUARANTINED'] })).map(({ text }) => text)).toEqual(['User lives in Zermatt']);
    expect([server.requests, await isSound(api)]).toEqual([[], true]);

    await api.say('I live in Zermatt.', { conversation: 'c' });
    expect(await api.facts({ contains: 'Zermatt' })).toHaveLength(1);
    blind('Zermatt');
    expect(captionOf(await api.observe({ messages })).memory.text).not.toContain('Zermatt');
  });
});

describe('an image’s pixels', () => {
  test('go with a fact of its caption, whose other words stay', async () => {
    blind();
    const { memory } = captionOf(await show('', {}, 'I like chess. I live in Ripon.'));
    expect(await pixelsIn(api)).not.toEqual([]);
    await api.forget({ memories: [(await api.facts({ contains: 'Ripon' }))[0].id] });
    expect((await api.memory(memory.id)).text).toMatch(/^\[erased\] I like chess\. \[erased\]/);
    expect([await imageOf(memory.id), await pixelsIn(api), await isSound(api)]).toEqual([null, [], true]);
  });

  test('are hidden while its message is held, and go when that is rejected', async () => {
    const { memory } = captionOf(await show('I live in Ripon. I was diagnosed with epilepsy.'));
    expect(await imageOf(memory.id)).toMatchObject({ hidden: true, data: null });
    const [review] = await api.reviews();
    expect((await imageOf(review.memory.id)).data).not.toBeNull();
    await api.decide(review.id, false);
    expect([await imageOf(memory.id), await pixelsIn(api)]).toEqual([null, []]);
  });

  test('go with its message, wait hidden under a legal hold, and come back by no retry, passport or backup', async () => {
    const send = () => show('Taken near the mill.', { externalId: 'm1' });
    const [message, caption] = await send();
    const passport = await passportOf(api);
    let backup = '';
    for await (const part of writeLedger(service.core, api.tenant, 'encrypted')) backup += part;

    const hold = await api.mutate('placeHold', { target: { memory: caption.memory.id }, reason: 'a case' }, 'id');
    const target = { sources: [message.memory.evidence.nodes[0].source.id] };
    await expect(api.forget(target)).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    expect(await imageOf(caption.memory.id)).toBeNull();
    expect(await pixelsIn(api)).not.toEqual([]);
    await api.mutate('liftHold', { id: hold.id }, 'id');

    const traces = async () => [...(await pixelsIn(api)), ...(await tracesOf(service, api.tenant, 'kestrel'))];
    expect(await traces()).toEqual([]);
    await send();
    await takePassport(api, passport);
    expect(await traces()).toEqual([]);
    const lines = async function* () {
      yield* backup.trimEnd().split('\n');
    };
    await restoreBackup(service.core, lines, [api.tenant]);
    expect([await traces(), await isSound(api)]).toEqual([[], true]);
  });

  test('travel in a passport with the scores and the tie to the message, and are verified', async () => {
    blind();
    await show('Taken near the mill.', {}, 'I live in Ripon.');
    const other = await service.tenant();
    await takePassport(other, await passportOf(api));
    const fact = (await other.facts()).find(({ text }) => text.includes('Ripon'))!;
    expect((await other.memory(fact.id, 'imageCheck { support }')).imageCheck.support).toBe(1);
    expect(await imageOf(fact.id, other)).toMatchObject({ width: 64, data: expect.stringMatching(/^\/9j\//) });
    await rebuild(service.core, other.tenant);
    expect(await isSound(other)).toBe(true);
    await other.forget({ memories: [(await other.memories({ contains: 'mill', verbatim: true }))[0].id] });
    expect([await pixelsIn(other), await other.facts()]).toEqual([[], []]);

    await service.cypher(
      `MATCH (image:Record {tenant: $tenant}) WHERE image.serial > 0 AND image:Image SET image.data = $data`,
      { tenant: api.tenant, data },
    );
    expect(await isSound(api)).toBe(false);
  });
});

test('`memtrail observe --image` sends a file, and says where its caption came from', async () => {
  blind();
  const file = join(folder(), 'photo.png');
  writeFileSync(file, Buffer.from(data, 'base64'));
  const program = new Command('memtrail');
  addClientCommands(program);
  const environment = process.env;
  process.env = { MEMTRAIL_HOME: folder(), MEMTRAIL_URL: api.url, MEMTRAIL_KEY: api.key };
  let printed = '';
  const spy = jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((printed += text)));
  await runProgram(program, ['node', 'memtrail', 'observe', '--image', file, '--caption', 'A teal wall.']).finally(
    () => {
      spy.mockRestore();
      process.env = environment;
    },
  );
  expect(JSON.parse(printed).decisions).toMatchObject([
    { rule: 'image.givenCaption', memory: { text: '[image] A teal wall.' } },
  ]);
});

test('calls to the vision model count in usage', async () => {
  const before = server.requests.length;
  await api.say('', { image: { data } });
  const { total } = await api.gql('{ usage { total { calls } } }');
  expect(total.calls).toBeGreaterThan(1);
  expect(total.calls).toBe(server.requests.length - before);
});
