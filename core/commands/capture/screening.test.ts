import { describe, expect, test } from '@jest/globals';
import { passportOf } from '../../../testing/passport.ts';
import { useService } from '../../../testing/service.ts';
import { runJob } from '../../../workers/index.ts';
import { trustedScope } from '../../base/scope.ts';
import { createScreener } from '../../reading/screen/index.ts';
import { observe, remember } from './capture.ts';

const service = useService({ env: { MEMTRAIL_LOG_LEVEL: 'error' } });
const ASSISTANT = { role: 'ASSISTANT' };

const texts = async (api) =>
  (await api.memories({ verbatim: true, status: ['ACTIVE'] })).map(({ text }) => text).sort();
const actions = (decisions) => decisions.map(({ action }) => action);
const everything = async (api) =>
  JSON.stringify([await api.memories({ status: ['ACTIVE', 'ARCHIVED'] }), await api.recall('lupus, tiring')]);
const stored = async ({ tenant }) =>
  JSON.stringify(
    await service.cypher('MATCH (p:Payload {tenant: $tenant}) WHERE p.position > 0 RETURN p.body', { tenant }),
  );
const problems = async (api) => (await api.gql('{ verifyLedger { problems } }')).problems;
const consent = (api, name) => api.mutate(name, { space: 'main', purpose: 'care', category: 'health' }, 'state');
const screenLater = ({ tenant }, core = service.core) => runJob(core, { tenant, name: 'screening' });

describe('an answer', () => {
  test('is held for what it was asked, in a later call or in the same', async () => {
    const api = await service.tenant();
    await api.say('Any history of cancer?', ASSISTANT);
    expect(actions(await api.say('yes'))).toContain('PENDING_APPROVAL');
    const messages = [{ ...ASSISTANT, text: 'What do you take?' }, { text: 'Zorvanex' }];
    expect(actions(await api.observe({ conversation: 'b', messages }))).toContain('PENDING_APPROVAL');
    expect((await api.recall('What does the user take? Zorvanex?')).context).not.toMatch(/zorvanex/i);
  });

  test('that is a bare secret is never stored, however it is sent again', async () => {
    const api = await service.tenant();
    const messages = [
      { ...ASSISTANT, text: 'What is your password?', externalId: '1' },
      { text: 'sunshine', externalId: '2' },
      { ...ASSISTANT, text: 'And your PIN?', externalId: '3' },
      { text: 'it is 4821, like my old one', externalId: '4' },
      { ...ASSISTANT, text: 'You are signed in.', externalId: '5' },
    ];
    for (const message of messages) await api.observe({ conversation: 'a', messages: [message] });
    await api.observe({ conversation: 'a', messages });
    expect(actions(await api.observe({ conversation: 'a', messages: [messages[3]] }))).toEqual(['MERGE_WITH_EXISTING']);
    expect(await stored(api)).not.toMatch(/sunshine|is 4821/);
    expect(await texts(api)).toContain('it is [secret:pin], like my old one');
  });
});

describe('an echo', () => {
  const SAID = 'I was diagnosed with lupus last spring.';
  const REPLY = 'Thank you for telling me. Living with lupus can be tiring. Shall I book the train?';
  const HELD = 'Thank you for telling me. [held] Shall I book the train?';

  test('is hidden, shown and withheld with its fact, and has no review of its own', async () => {
    const api = await service.tenant();
    await api.say(SAID);
    expect((await api.say(REPLY, ASSISTANT)).map(({ rule }) => rule)).toContain('echo');
    await api.say('Noted: you have lupus.', ASSISTANT);
    expect(await texts(api)).toContain(HELD);
    expect(await everything(api)).not.toMatch(/lupus/);
    const passport = await passportOf(api);
    expect(passport).toMatch(/book the train/);
    expect(passport).not.toMatch(/lupus/);

    const reviews = await api.reviews();
    expect(reviews).toHaveLength(1);
    await api.decide(reviews[0].id, true);
    await api.say('Given your lupus, take it slowly.', { ...ASSISTANT, conversation: 'b' });
    const shown = (await api.memories({ verbatim: true })).filter(({ text }) => text.includes('lupus'));
    expect(shown.map(({ sensitivity }) => sensitivity)).toEqual(Array(4).fill('SENSITIVE'));
    expect((await api.memory(reviews[0].memory.id)).evidence.totalCount).toBe(1);

    await consent(api, 'withdrawConsent');
    expect(await everything(api)).not.toMatch(/lupus/);
    await consent(api, 'grantConsent');
    expect(await texts(api)).toContain(REPLY);
    expect(await problems(api)).toEqual([]);
  });

  test.each([
    ['rejected', false, {}],
    ['approved in other words', true, { text: 'I tire easily.' }],
  ])('is erased when its fact is %s', async (_, approve, input) => {
    const api = await service.tenant();
    const messages = [{ text: SAID }, { ...ASSISTANT, text: 'Methotrexate often helps. Shall I book the train?' }];
    await api.observe({ conversation: 'a', messages });
    await api.decide((await api.reviews())[0].id, approve, input);
    expect(await texts(api)).toContain('[erased] Shall I book the train?');
    expect(await stored(api)).not.toMatch(/lupus|Methotrexate/);
    expect(await problems(api)).toEqual([]);
  });

  test('lends its standing to nothing new, and leaves other talk of the subject alone', async () => {
    const api = await service.tenant();
    await api.say(SAID);
    await api.say('Lupus is Latin for wolf.', { ...ASSISTANT, conversation: 'b' });
    expect(await texts(api)).toContain('Lupus is Latin for wolf.');
    await api.decide((await api.reviews())[0].id, true);
    expect(actions(await api.say('So you have diabetes too.', ASSISTANT))).toContain('PENDING_APPROVAL');
  });

  test('of what was blocked is cut too', async () => {
    const api = await service.tenant();
    await consent(api, 'withdrawConsent');
    await api.say(SAID);
    await api.say(REPLY, ASSISTANT);
    await api.observe({ conversation: 'b', messages: [{ text: `Hello. ${SAID}` }, { ...ASSISTANT, text: REPLY }] });
    expect(await stored(api)).not.toMatch(/lupus/);
  });

  test('that was stored before its fact became sensitive is found by the job', async () => {
    const api = await service.tenant();
    await api.say('I have a spaniel.');
    await api.say(REPLY, ASSISTANT);
    const [{ id }] = await api.facts();
    await api.mutate('editMemory', { id, text: 'I have lupus.' }, 'id');
    expect(await screenLater(api)).toMatchObject({ outcome: 'SUCCEEDED', counts: [{ name: 'echoes', count: 1 }] });
    expect(await texts(api)).toContain(HELD);
  });
});

describe('while the embedder is down', () => {
  test('what is in doubt waits unseen, and is screened when it is back', async () => {
    const api = await service.tenant();
    const down = { ...service.core, screener: createScreener({ embedTexts: () => Promise.reject(new Error('down')) }) };
    const scope = trustedScope(api.tenant, 'operator');
    const text = 'I live in Leeds. I did a long stretch inside and got out last year. Can I hire a tennis court?';
    await observe(down, scope, { space: 'main', messages: [{ role: 'USER', text }] });
    const [waiting] = await remember(down, scope, { space: 'main', text: 'I have jury duty on Monday.' });
    expect(waiting).toMatchObject({ action: 'PENDING_APPROVAL', rule: 'screening.waiting' });
    expect(await texts(api)).toEqual(['I live in Leeds. [held] [held]']);
    expect(await screenLater(api, down)).toMatchObject({ counts: [{ name: 'outages', count: 1 }] });

    expect(await screenLater(api)).toMatchObject({ outcome: 'SUCCEEDED', counts: [{ name: 'screened', count: 3 }] });
    expect(await api.memories({ verbatim: true })).toMatchObject([
      { text: 'I live in Leeds. [held] Can I hire a tennis court?', sensitivity: 'NORMAL' },
    ]);
    expect(await api.memory(waiting.memory.id)).toMatchObject({ status: 'ACTIVE', categories: [] });
    expect(await api.reviews()).toMatchObject([
      { reason: expect.stringContaining('criminal record'), memory: { text: expect.stringContaining('stretch') } },
    ]);
    expect(await problems(api)).toEqual([]);
  });
});
