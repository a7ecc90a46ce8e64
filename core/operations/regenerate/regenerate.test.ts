import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import type { TestClient } from '../../../testing/client.ts';
import { facts, type ModelServer, startModelServer } from '../../../testing/model-server.ts';
import { useService } from '../../../testing/service.ts';
import { tracesOf } from '../../../testing/traces.ts';
import { trustedScope } from '../../base/scope.ts';
import { observe } from '../../commands/capture/capture.ts';
import type { Core } from '../../commands/core.ts';
import { openLanguageModel } from '../../models/language/index.ts';
import { renderFact } from '../../reading/extract/index.ts';
import { createExtractor } from '../../reading/extract/model/index.ts';
import { regenerate, undoRegeneration } from './index.ts';

const service = useService();
let server: ModelServer;
beforeAll(async () => void (server = await startModelServer()));
afterAll(() => server.close());

/** What the model makes of each quote that it is shown: a relation, an object, and any other fields. */
type Reading = Record<string, [relation: string, object: string, more?: object]>;

async function withModel(reading: Reading): Promise<Core> {
  server.reset();
  server.answer = ({ sources }) =>
    facts(
      ...(sources ?? []).flatMap(({ source, text }) =>
        Object.entries(reading)
          .filter(([quote]) => text.includes(quote))
          .map(([quote, [relation, object, more]]) => ({ source, quote, relation, object, ...more })),
      ),
    );
  const model = await openLanguageModel(server.env());
  return { ...service.core, model, extractor: createExtractor({ model, log: service.core.log }) };
}

async function tenantThatSaid(...texts: string[]) {
  const api = await service.tenant();
  await api.observe({ conversation: 'a', messages: texts.map((text) => ({ text })) });
  return { api, scope: trustedScope(api.tenant, 'operator') };
}

const objects = async (api: TestClient, status = 'ACTIVE'): Promise<string[]> =>
  (await api.facts({ status: [status] })).map(({ triples }) => triples[0]?.object).sort();
const idOf = async (api: TestClient, contains: string): Promise<string> => (await api.facts({ contains }))[0].id;
const isSound = async (api: TestClient) => (await api.gql('{ verifyLedger { ok } }')).ok;
const shown = async (api: TestClient) =>
  (await api.memories({ status: ['ACTIVE', 'SUPERSEDED', 'PENDING', 'QUARANTINED'] })).map(
    ({ version: _, ...rest }) => rest,
  );

const SAID = [
  'I live in Ripon.',
  'I like chess.',
  'I drive a Skoda Fabia.',
  'Kendal, home sweet home.',
  'Oboe, perhaps.',
];
const READING: Reading = {
  'I live in Ripon': ['lives_in', 'Ripon'],
  'I drive a Skoda Fabia': ['owns', 'Skoda'],
  'Kendal, home sweet home': ['lives_in', 'Kendal', { phase: 'began' }],
  'Oboe, perhaps': ['plays', 'Oboe', { confidence: 0.4 }],
};

describe('regenerating', () => {
  test('shows what would differ, applies it under policy once agreed, and can be undone', async () => {
    const { api, scope } = await tenantThatSaid(...SAID);
    const core = await withModel(READING);
    const before = await shown(api);

    const preview = await regenerate(core, scope, { approve: () => false });
    expect(preview.differences.map(({ change, before, after }) => [change, before, after])).toEqual([
      ['dropped', expect.stringContaining('chess'), null],
      ['changed', expect.stringContaining('Fabia'), 'User drives a Skoda Fabia'],
      ['added', null, expect.stringContaining('Kendal')],
      ['added', null, expect.stringContaining('Oboe')],
    ]);
    expect([preview.run, await shown(api)]).toEqual([null, before]);

    const applied = await regenerate(core, scope, { approve: () => true });
    expect(applied).toMatchObject({ differences: preview.differences, held: 1, sources: 5 });
    expect(await objects(api)).toEqual(['Kendal', 'Skoda']);
    expect(await objects(api, 'SUPERSEDED')).toEqual(['Ripon']);
    expect(await objects(api, 'ARCHIVED')).toHaveLength(2);
    expect(await api.reviews()).toHaveLength(1);
    expect((await regenerate(core, scope, { approve: () => true })).differences).toEqual([]);

    expect(await undoRegeneration(core, scope, applied.run ?? '')).toMatchObject({
      withdrawn: 3,
      restored: 3,
      kept: 0,
    });
    expect(await shown(api)).toEqual(before);
    expect(await api.reviews()).toEqual([]);
    await expect(undoRegeneration(core, scope, applied.run ?? '')).rejects.toMatchObject({ code: 'CONFLICT' });
    expect(await isSound(api)).toBe(true);
  });

  test('leaves what people decided, and shows the model nothing erased, held or edited', async () => {
    const { api, scope } = await tenantThatSaid(
      'I live in Ripon.',
      'I like sailing. I work at Quillon.',
      'I have a dog called Bramble.',
      'I was diagnosed with epilepsy.',
      'I voted for the Green Party.',
      'I am a Methodist.',
      'Kendal, home sweet home.',
    );
    await api.remember('I prefer window seats.');
    await api.ingest([{ text: 'The mill is old.', triples: [{ subject: 'mill', relation: 'is', object: 'old' }] }]);
    await api.mutate('pinMemory', { id: await idOf(api, 'Ripon') }, 'id');
    await api.mutate('editMemory', { id: await idOf(api, 'sailing'), text: 'I like rowing.' }, 'id');
    await api.forget({ memories: [await idOf(api, 'Quillon')] });
    await api.mutate('promoteMemory', { id: await idOf(api, 'Bramble') }, 'id');
    const [approved, rejected] = await api.reviews();
    await api.decide(approved.id, true);
    await api.decide(rejected.id, false);
    const before = await objects(api);

    const core = await withModel({ 'Kendal, home sweet home': ['lives_in', 'Kendal', { phase: 'began' }] });
    await regenerate(core, scope);
    expect(JSON.stringify(server.requests.map(({ sources }) => sources))).not.toMatch(
      /sailing|Quillon|epilepsy|Green|Methodist|window|mill/,
    );
    expect(await objects(api)).toEqual([...before, 'Kendal'].sort());
    expect((await api.reviews()).map(({ kind }) => kind)).toEqual(['ADMISSION', 'CONFLICT']);
  });

  test('rewords a fact that an older extractor cut short, and leads its history on to the new wording', async () => {
    const api = await service.tenant();
    const scope = trustedScope(api.tenant, 'operator');
    const older: Core['extractor'] = async (utterances) => {
      const { extractions, usage } = await service.core.extractor(utterances);
      const cut = (found) => ({ ...found, text: renderFact(found.claims[0].triple) });
      const extractor = { name: 'rules', version: '1' };
      return {
        usage,
        extractions: extractions.map((one) => ({ ...one, extractor, candidates: one.candidates.map(cut) })),
      };
    };
    const messages = ['I live in Ripon', 'I moved to Kendal for the lakes'].map((text) => ({
      text,
      role: 'USER' as const,
    }));
    await observe({ ...service.core, extractor: older }, scope, { space: 'main', messages });
    const [{ validFrom }] = await api.facts();

    const { differences } = await regenerate(service.core, scope);
    expect(differences).toMatchObject([{ change: 'changed', before: 'User lives in Kendal' }]);
    const [fact] = await api.facts();
    expect(fact).toMatchObject({ text: 'User moved to Kendal for the lakes', validFrom });
    expect(await api.facts({ status: ['ARCHIVED'] })).toMatchObject([{ supersededBy: { id: fact.id } }]);
    expect((await regenerate(service.core, scope)).differences).toEqual([]);
  });

  test('keeps a fact that another source still states, and lets a dropped one be said anew', async () => {
    const { api, scope } = await tenantThatSaid('I like chess.', 'Yes, I like chess.', 'I live in Ripon.');
    await regenerate(await withModel({ 'Yes, I like chess': ['likes', 'chess'] }), scope);
    expect(await objects(api)).toEqual(['chess']);
    expect((await api.say('I live in Ripon.')).map(({ action }) => action)).toEqual(['SAVE', 'SAVE']);
    await api.forget({ memories: [await idOf(api, 'chess')] });
    expect(await tracesOf(service, api.tenant, 'chess')).toEqual([]);
  });

  test('skips a source that was erased between the preview and the answer', async () => {
    const { api, scope } = await tenantThatSaid('I drive a Skoda Fabia.');
    const approve = async () => Boolean(await api.forget({ memories: [await idOf(api, 'Fabia')] }));
    expect(await regenerate(await withModel(READING), scope, { approve })).toMatchObject({
      skipped: 1,
      differences: [],
    });
    expect(await tracesOf(service, api.tenant, 'Skoda')).toEqual([]);
  });

  test('is undone without what was erased since, and without outdating what was said since', async () => {
    const { api, scope } = await tenantThatSaid(...SAID, 'I work at Quillon.');
    const { run } = await regenerate(await withModel(READING), scope);
    await api.forget({ memories: [await idOf(api, 'Skoda'), await idOf(api, 'Kendal')] });
    await api.say('I work at Tarn.');
    await undoRegeneration(service.core, scope, run ?? '');
    expect(await objects(api)).toEqual(['Tarn', 'chess']);
    expect(await objects(api, 'SUPERSEDED')).toEqual(['Quillon', 'Ripon']);
    for (const word of ['Skoda', 'Kendal']) expect(await tracesOf(service, api.tenant, word)).toEqual([]);
    expect(await isSound(api)).toBe(true);
  });

  test('stops when the model does, drops nothing for it, and goes on from there', async () => {
    const { api, scope } = await tenantThatSaid('I drive a Skoda Fabia.');
    await api.say('I like chess.', { space: 'second' });
    const core = await withModel(READING);
    const answer = server.answer;
    server.answer = (request) => (request.sources?.[0]?.text.includes('chess') ? { status: 401 } : answer(request));
    await expect(regenerate(core, scope)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(await objects(api)).toEqual(['Skoda', 'chess']);

    const rest = await regenerate(await withModel(READING), scope);
    expect(rest).toMatchObject({ resumed: true, sources: 1 });
    expect(await objects(api)).toEqual(['Skoda']);

    // The rules find again what they found at first.
    await regenerate(service.core, scope);
    expect(await objects(api)).toEqual([expect.stringContaining('Fabia'), 'chess']);
  });
});
