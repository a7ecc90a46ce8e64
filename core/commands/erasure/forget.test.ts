import { describe, expect, test } from '@jest/globals';
import { useService } from '../../../testing/service.ts';
import { tracesOf } from '../../../testing/traces.ts';
import { trustedScope } from '../../base/scope.ts';
import { BATCH } from '../../rules/erasure/steps.ts';
import { resumeErasures } from './forget.ts';

const service = useService();
const texts = (memories) => memories.map(({ text }) => text);
const idOf = async (api, contains, status = 'ACTIVE') => (await api.facts({ contains, status: [status] }))[0].id;
const sourceOf = (decisions) => decisions.find(({ memory }) => memory).memory.evidence.nodes[0].source.id;
const gone = async (api, marker) => expect(await tracesOf(service, api.tenant, marker)).toEqual([]);
const verifies = async (api) =>
  expect(await api.gql('{ verifyLedger { ok problems } }')).toEqual({ ok: true, problems: [] });

describe('a fact', () => {
  test('takes its words, its entity and its echoes with it, and leaves the rest of each message', async () => {
    const api = await service.tenant();
    await api.say('I work at Zyllqvist and I love rowing');
    await api.say('Noted, you work at Zyllqvist. Rowing is good exercise.', { role: 'ASSISTANT' });
    const { id: recallId } = await api.recall('where do I work');
    await api.say('That would be Zyllqvist. Anything else today?', { role: 'ASSISTANT', conversation: 'b', recallId });
    const before = await api.position();

    const id = await idOf(api, 'Zyllqvist');
    const preview = await api.gql(
      'query ($id: ID!) { previewForget(target: {memories: [$id]}) { totalCount nodes { id } } }',
      { id },
    );
    expect(preview).toEqual({ totalCount: 1, nodes: [{ id }] });
    expect(await api.forget({ memories: [id] })).toMatchObject({ count: 1, receipt: expect.any(String) });

    expect(texts(await api.memories())).toEqual([
      '[erased] and I love rowing',
      'User loves rowing',
      '[erased] Rowing is good exercise.',
      '[erased] Anything else today?',
    ]);
    expect(await api.memory(id)).toMatchObject({
      status: 'FORGOTTEN',
      text: null,
      triples: [],
      evidence: { nodes: [{ quote: null }] },
    });
    expect(
      JSON.stringify([await api.memories({}, { asOf: before }), await api.recall('where do I work')]),
    ).not.toContain('Zyllqvist');
    await gone(api, 'Zyllqvist');
    await verifies(api);
  });

  test('is not brought back by a reply that was being written, nor left in the echo of an echo', async () => {
    const api = await service.tenant();
    await api.say('I work at Zyllqvist');
    const reply = { role: 'ASSISTANT', conversation: 'b', recallId: (await api.recall('where do I work')).id };
    await api.say('You work at Zyllqvist.', reply);
    await api.say('As I said, it is Zyllqvist.', { ...reply, recallId: null });
    await api.forget({ memories: [await idOf(api, 'Zyllqvist')] });
    expect(await api.say('Still Zyllqvist, I believe.', reply)).toMatchObject([{ action: 'BLOCK', rule: 'erasure' }]);
    await gone(api, 'Zyllqvist');
  });

  test('in a list goes without its neighbours', async () => {
    const api = await service.tenant();
    await api.say('I like rowing, quoits and chess');
    await api.forget({ memories: [await idOf(api, 'quoits')] });
    expect(texts(await api.memories())).toEqual([
      'I like rowing, [erased] and chess',
      'User likes rowing',
      'User likes chess',
    ]);
  });

  test('does not revive what it superseded, and may be said anew but not sent again', async () => {
    const api = await service.tenant();
    await api.say('I live in Bremen', { at: '2020-01-01T00:00:00Z' });
    await api.say('I moved to Zyllqvist', { externalId: 'm2' });
    expect((await api.forget({ memories: [await idOf(api, 'Zyllqvist')] })).count).toBe(2);
    expect(await api.facts()).toEqual([]);
    expect(await api.say('I moved to Zyllqvist', { externalId: 'm2' })).toMatchObject([
      { rule: 'externalId', memory: null },
    ]);
    await gone(api, 'Zyllqvist');
    await api.say('I moved to Zyllqvist');
    expect(texts(await api.facts())).toEqual(['User moved to Zyllqvist']);
  });

  test('takes the reviewer’s note and its earlier wordings', async () => {
    const api = await service.tenant();
    await api.say('I was diagnosed with Zyllqvist syndrome');
    const { memory } = await api.decide((await api.reviews())[0].id, true, { note: 'Zyllqvist confirmed' });
    await api.mutate('editMemory', { id: memory.id, text: 'I love rowing' }, 'id');
    await api.forget({ memories: [memory.id] });
    await gone(api, 'Zyllqvist');
    await gone(api, 'rowing');
    await verifies(api);
  });
});

describe('a source', () => {
  test('takes the facts that rest on it alone; another keeps the evidence that is left', async () => {
    const api = await service.tenant();
    const first = await api.say('I live in Bremen and I work at Zyllqvist', { metadata: { ticket: 'Zyllqvist-1' } });
    await api.say('I live in Bremen', { conversation: 'b' });
    expect((await api.forget({ sources: [sourceOf(first)] })).count).toBe(2);
    expect(await api.facts()).toMatchObject([
      { text: 'User lives in Bremen', evidence: { totalCount: 1, nodes: [{ source: { conversation: 'b' } }] } },
    ]);
    await gone(api, 'Zyllqvist');
    await verifies(api);
  });

  test('that confirmed a tool’s claim sends it back to quarantine', async () => {
    const api = await service.tenant();
    await api.say('Norvik is based in Narvik.', { role: 'TOOL' });
    const confirming = await api.say('Norvik is based in Narvik', { conversation: 'b' });
    expect(await api.facts()).toHaveLength(1);
    await api.forget({ sources: [sourceOf(confirming)] });
    expect(await api.facts()).toEqual([]);
    expect((await api.reviews()).map(({ memory }) => memory.verbatim)).toEqual([true, false]);
  });
});

describe('wider targets', () => {
  async function seeded() {
    const api = await service.tenant();
    await api.say('I work at Zyllqvist. The canteen is fine.', { speaker: 'Ida' });
    await api.say('lunch at zyllqvist on friday. Bring the maps.', { speaker: 'Tor', conversation: 'b' });
    await api.ingest([{ title: 'Zyllqvist', text: 'It builds ferries.' }]);
    return api;
  }

  test('a conversation, and a speaker', async () => {
    const api = await seeded();
    await api.forget({ conversation: { space: 'main', name: 'b' } });
    await gone(api, 'maps');
    await api.forget({ speaker: { space: 'main', name: 'ida' } });
    await gone(api, 'canteen');
    expect(texts(await api.memories({ verbatim: true }))).toEqual(['It builds ferries.']);
  });

  test('everything about an entity, however its name was typed', async () => {
    const api = await seeded();
    await api.forget({ entity: (await api.entities()).find(({ name }) => name === 'Zyllqvist').id });
    await gone(api, 'Zyllqvist');
    expect(texts(await api.memories({ verbatim: true })).map((text) => text.replace('[erased] ', ''))).toEqual([
      'The canteen is fine.',
      'Bring the maps.',
    ]);
    await verifies(api);
  });

  test('a query, only with the count that its preview gave', async () => {
    const api = await seeded();
    const target = { matching: { space: 'main', filter: { contains: 'MAPS' } } };
    const forget = (expectedCount) => api.mutate('forget', { target, reason: 'x', expectedCount }, 'count');
    await expect(forget(null)).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await expect(forget(99)).rejects.toMatchObject({ code: 'CONFLICT' });
    const { totalCount } = await api.gql(
      'query ($target: ForgetTarget!) { previewForget(target: $target) { totalCount } }',
      { target },
    );
    expect(await forget(totalCount)).toEqual({ count: totalCount });
    await gone(api, 'maps');
  });

  test('a space, with its name, which can then be used afresh', async () => {
    const api = await service.tenant();
    const [{ memory }] = await api.say('I live in Bremen', { space: 'Zyllqvist', externalId: 'm1' });
    await api.mutate('grantConsent', { space: 'Zyllqvist', purpose: 'Zyllqvist news' }, 'id');
    await api.say('I live in Kiel');
    expect((await api.forget({ space: 'Zyllqvist' })).count).toBe(2);
    await gone(api, 'Zyllqvist');
    await gone(api, 'Bremen');
    await api.say('I live in Bremen', { space: 'Zyllqvist', externalId: 'm1' });
    await api.say('I love rowing', { space: 'Zyllqvist' });
    expect(texts(await api.facts())).toEqual(['User lives in Kiel', 'User loves rowing']);
    expect((await api.memory(memory.id)).space).toBeNull();
    await verifies(api);
  });

  test.each([
    ['space', { space: 'main' }],
    ['conversation', { conversation: { space: 'main', name: 'a' } }],
  ])(
    'a large %s is hidden at once, and is finished after a crash',
    async (_, target) => {
      const api = await service.tenant();
      const count = BATCH + 20;
      const messages = Array.from({ length: count }, (_, i) => ({ text: `crate ${i} Zyllqvist` }));
      const { decisions } = await api.mutate(
        'observe',
        { space: 'main', conversation: 'a', messages },
        'decisions { memory { id } }',
      );
      const { ledger } = service.core;
      const { commit } = ledger;
      ledger.commit = (scope, command) =>
        scope.actor === 'worker:erasure' ? Promise.reject(new Error('killed')) : commit(scope, command);
      const erasure = await api.forget(target).finally(() => (ledger.commit = commit));

      expect(erasure).toMatchObject({ count: decisions.length, receipt: null });
      expect(await api.memories()).toEqual([]);
      expect(await api.memory(decisions.at(-1).memory.id)).toMatchObject({ status: 'WITHHELD', text: null });
      expect((await api.recall('crate Zyllqvist')).items).toEqual([]);
      expect(await api.entities()).toEqual([]);

      await resumeErasures(service.core, trustedScope(api.tenant, 'worker:erasure'), true);
      expect(await api.gql('query ($id: ID!) { erasure(id: $id) { state count receipt } }', erasure)).toEqual({
        state: 'COMPLETED',
        count: decisions.length,
        receipt: expect.any(String),
      });
      await gone(api, 'Zyllqvist');
      await verifies(api);
    },
    180_000,
  );
});

describe('a legal hold', () => {
  const hold = async (api, target) => (await api.mutate('placeHold', { target, reason: 'case 7' }, 'id')).id;
  const lift = (api, id) => api.mutate('liftHold', { id }, 'id');

  test('records the request, hides the memory and its echo meanwhile, and erases when it lifts', async () => {
    const api = await service.tenant();
    await api.say('I work at Zyllqvist and I love rowing');
    await api.say('Noted, you work at Zyllqvist. Enjoy the day.', { role: 'ASSISTANT' });
    const id = await idOf(api, 'Zyllqvist');
    const held = await hold(api, { space: 'main' });
    await expect(api.forget({ memories: [id] })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });

    expect(await api.gql('{ erasures(unfinished: true) { nodes { state receipt } } }')).toEqual({
      nodes: [{ state: 'HELD', receipt: null }],
    });
    expect(
      JSON.stringify([
        await api.recall('where do I work'),
        await api.memories(),
        await api.memory(id),
        await api.entities(),
      ]),
    ).not.toContain('Zyllqvist');
    expect(await tracesOf(service, api.tenant, 'Zyllqvist')).not.toEqual([]);

    await lift(api, held);
    await gone(api, 'Zyllqvist');
    expect(texts(await api.memories({ verbatim: true }))).toEqual([
      '[erased] and I love rowing',
      '[erased] Enjoy the day.',
    ]);
    await verifies(api);
  });

  test('on one memory blocks the erasure of its source and its space, and of nothing else', async () => {
    const api = await service.tenant();
    const said = await api.say('I work at Zyllqvist');
    await api.say('I love rowing');
    const held = await hold(api, { memory: await idOf(api, 'Zyllqvist') });
    await api.forget({ memories: [await idOf(api, 'rowing')] });
    for (const target of [{ sources: [sourceOf(said)] }, { space: 'main' }]) {
      await expect(api.forget(target)).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    }
    await expect(api.say('I love chess')).rejects.toMatchObject({ code: 'CONFLICT' });
    await lift(api, held);
    await gone(api, 'Zyllqvist');
    expect(await api.gql('{ erasures(unfinished: true) { totalCount } }')).toEqual({ totalCount: 0 });
  });

  test('puts off a rejection’s erasure too', async () => {
    const api = await service.tenant();
    await api.say('I was diagnosed with Zyllqvist syndrome');
    const held = await hold(api, { space: 'main' });
    const { state, memory } = await api.decide((await api.reviews())[0].id, false);
    expect([state, memory.status, memory.text]).toEqual(['REJECTED', 'WITHHELD', null]);
    await lift(api, held);
    expect((await api.memory(memory.id)).status).toBe('REJECTED');
    await gone(api, 'Zyllqvist');
  });
});
