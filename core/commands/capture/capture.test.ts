import { describe, expect, test } from '@jest/globals';
import { clientFor } from '../../../testing/client.ts';
import { useService } from '../../../testing/service.ts';
import { fakeGithubToken, tracesOf } from '../../../testing/traces.ts';

const service = useService();
const actions = (decisions) => decisions.map(({ action }) => action);
const texts = (memories) => memories.map(({ text }) => text);
const objects = (facts) => facts.flatMap(({ triples }) => triples.filter((t) => !t.negated).map((t) => t.object));

describe('what is kept', () => {
  test('a message is kept word for word, with its facts and a rule for each decision', async () => {
    const api = await service.tenant();
    const decisions = await api.say('I live in Bremen and I love rowing', { externalId: 'm1', metadata: { app: 'x' } });
    expect(decisions.map(({ action, rule, memory }) => [action, rule, memory.verbatim])).toEqual([
      ['SAVE', 'admission.verbatim', true],
      ['SAVE', 'admission.newFacts', false],
      ['SAVE', 'admission.newFacts', false],
    ]);
    expect(decisions[0].memory.text).toBe('I live in Bremen and I love rowing');
    expect(decisions[1].memory.triples).toEqual([
      { subject: 'user', relation: 'lives_in', object: 'Bremen', negated: false },
    ]);
  });

  test('every fact leads back to its words, its extractor and its rule', async () => {
    const api = await service.tenant();
    await api.say('Lovely day. I work at Norvik.', { externalId: 'm1', speaker: 'Ida', metadata: { app: 'x' } });
    const [fact] = await api.facts();
    expect(fact.evidence.nodes).toEqual([
      {
        quote: 'I work at Norvik',
        source: {
          id: expect.any(String),
          externalId: 'm1',
          conversation: 'a',
          speaker: 'Ida',
          title: null,
          metadata: { app: 'x' },
        },
      },
    ]);
    const { why, derivedFrom } = await api.memory(fact.id, 'why derivedFrom { nodes { text } }');
    expect(why).toMatch(
      /“I work at Norvik”[^]*Extracted by rules, version \S+[^]*admission\.newFacts[^]*memory\.saved/,
    );
    expect(texts(derivedFrom.nodes)).toEqual(['Lovely day. I work at Norvik.']);
  });

  test('filler is kept in its conversation and is no hit of its own, and a blank message stores nothing', async () => {
    const api = await service.tenant();
    const decisions = await api.observe({ messages: [{ text: 'ok thanks' }, { text: '  ' }, { text: '🙂' }] });
    expect(decisions.map(({ index, action, memory }) => [index, action, memory?.text])).toEqual(
      ['ok thanks', undefined, '🙂'].map((text, i) => [i, 'DROP_LOW_UTILITY', text]),
    );
    expect(await api.facts()).toEqual([]);
    expect((await api.recall('ok thanks')).items).toEqual([]);
  });

  test('an answer rests on its question too, across calls, and goes when either is erased', async () => {
    const api = await service.tenant();
    const [asked] = await api.say('Hello. Are you vegetarian?', { role: 'ASSISTANT' });
    await api.say('yes');
    const [fact] = await api.facts();
    expect(fact.text).toBe('User is vegetarian');
    expect(fact.evidence.nodes.map(({ quote }) => quote)).toEqual(['Are you vegetarian', 'yes']);
    await api.forget({ memories: [asked.memory.id] });
    expect(await tracesOf(service, api.tenant, 'vegetarian')).toEqual([]);

    await api.say('My sister Ines is visiting.');
    await api.say("She's a vet in Ghent.");
    await api.forget({ memories: [(await api.facts({ contains: 'Ghent' }))[0].id] });
    expect(texts(await api.facts())).toEqual(["User's sister is Ines", 'Ines is visiting']);
    expect((await api.gql('{ verifyLedger { ok } }')).ok).toBe(true);
  });

  test('“scratch that” takes back the last turn, and what that had replaced holds again', async () => {
    const api = await service.tenant();
    for (const text of ['I live in York', 'I moved to Hull', 'scratch that']) await api.say(text);
    expect(await api.facts()).toMatchObject([{ text: 'User lives in York', validTo: null }]);
    expect(texts(await api.memories({ verbatim: true }))).toEqual([
      'I live in York',
      '[outdated: I moved to Hull]',
      'scratch that',
    ]);
  });

  test('a request to forget names the memories meant, and erases nothing', async () => {
    const api = await service.tenant();
    for (const text of ['I live at 14 Park Row', 'I love rowing. My sister is called Nell.', 'I keep bees'])
      await api.say(text);
    const meant = async (text, client = api) =>
      (await client.say(text)).filter(({ action }) => action === 'CONFIRM_FORGET').map(({ memory }) => memory?.text);
    expect(await meant('actually, forget that')).toEqual(['I keep bees']);
    expect(await meant('Forget what I said about my address.')).toEqual(['User lives at 14 Park Row']);
    expect(await meant('can you delete everything about my sister?')).toEqual(["User's sister is called Nell"]);
    expect(await meant("don't forget my address")).toEqual([]);
    expect(await meant('forget my address', clientFor(api.url, await api.newKey(['WRITE'])))).toEqual([undefined]);
    expect(await api.facts()).toHaveLength(4);
  });

  test('an edited fact gets its triples anew', async () => {
    const api = await service.tenant();
    const [, { memory }] = await api.say('I live in Bremen, right by the river');
    const edit = { id: memory.id, text: 'User is based in Kiel' };
    const edited = await api.mutate('editMemory', edit, 'triples { subject object }');
    expect(edited.triples).toEqual([{ subject: 'user', object: 'Kiel' }]);
  });

  test('a temporary conversation neither reads nor writes', async () => {
    const api = await service.tenant();
    await api.say('I live in Bremen');
    const before = await api.position();
    const decisions = await api.observe({ temporary: true, messages: [{ text: 'I work at Norvik' }] });
    expect(decisions).toMatchObject([{ rule: 'temporary', memory: null }]);
    expect(await api.recall('where do I live', { temporary: true })).toEqual({
      id: null,
      mode: 'NONE',
      items: [],
      context: '',
    });
    expect(await api.position()).toBe(before);
  });

  test('a secret is cut out on every way in, and the rest is kept', async () => {
    const api = await service.tenant();
    const secret = fakeGithubToken();
    const message = {
      text: `the deploy token is ${secret} for the kiosk`,
      speaker: secret,
      externalId: secret,
      metadata: { [secret]: [secret] },
    };
    const said = await api.observe({ conversation: secret, messages: [message] });
    expect(said[0]).toMatchObject({ action: 'BLOCK', memory: null });
    expect(said[1].memory.text).toMatch(/^the deploy token is \[secret:\S+\] for the kiosk$/);

    const triples = [{ subject: 'kiosk', relation: 'uses', object: secret }];
    await api.ingest([{ title: secret, text: `The kiosk uses ${secret}.`, triples }]);
    const [{ memory }] = (await api.remember(`I like tea, ${secret}`, { space: secret })).slice(-1);
    await api.mutate('editMemory', { id: memory.id, text: `I like coffee, ${secret}` }, 'id');
    await api.say('I was diagnosed with asthma');
    await api.decide((await api.reviews())[0].id, true, { note: `fine, ${secret}` });
    await api.recall(`who has ${secret}`);
    await api.mutate('createKey', { name: secret, permissions: ['READ'] }, 'id');
    const [spare] = await api.remember('The spare key is under the mat.');
    await api.mutate('forget', { target: { memories: [spare.memory.id] }, reason: secret, requestedBy: secret }, 'id');
    expect(await tracesOf(service, api.tenant, secret.slice(4))).toEqual([]);
    expect(JSON.stringify(said)).not.toContain(secret);
  });

  test('a long document is split into passages that hold all of it', async () => {
    const api = await service.tenant();
    const sentences = Array.from({ length: 120 }, (_, i) => `Lock number ${i} of the canal needs new gates.`);
    await api.ingest([{ title: 'Canal survey', text: sentences.join(' ') }]);
    const passages = await api.memories({ verbatim: true });
    expect(passages.length).toBeGreaterThan(2);
    expect(texts(passages).join(' ')).toBe(sentences.join(' '));
    expect(passages.every(({ kind }) => kind === 'KNOWLEDGE')).toBe(true);
  });

  test('the caller’s triples stand in place of extraction, each resting on its sentence', async () => {
    const api = await service.tenant();
    const text = 'Norvik is based in Tromsø. It builds ferries.';
    await api.ingest([{ text, triples: [{ subject: 'Norvik', relation: 'builds', object: 'Ferries' }] }]);
    const facts = await api.facts();
    expect(facts.map(({ text, evidence }) => [text, evidence.nodes[0].quote])).toEqual([
      ['Norvik builds Ferries', 'It builds ferries.'],
    ]);
  });

  test('only an admin writes a system memory, and a user’s word does not replace it', async () => {
    const api = await service.tenant();
    const writer = clientFor(api.url, await api.newKey(['READ', 'WRITE']));
    await expect(writer.remember('Norvik is based in Tromsø', { kind: 'SYSTEM' })).rejects.toMatchObject({
      code: 'FORBIDDEN',
    });
    const [{ memory }] = await api.remember('Norvik is based in Tromsø', { kind: 'SYSTEM' });
    await writer.say('Norvik is based in Narvik');
    await expect(writer.mutate('archiveMemory', { id: memory.id }, 'id')).rejects.toMatchObject({ code: 'FORBIDDEN' });
    expect(await api.memory(memory.id)).toMatchObject({ kind: 'SYSTEM', status: 'ACTIVE' });
  });

  test('bad input is refused with its cause, and stores nothing', async () => {
    const api = await service.tenant();
    const before = await api.position();
    const good = { text: 'I live in Bremen' };
    for (const [message, code] of [
      [{ text: 'x'.repeat(100_001) }, 'LIMIT_EXCEEDED'],
      [{ text: 'hello Bremen', metadata: [1] }, 'BAD_USER_INPUT'],
      [{ text: 'hello Bremen', at: '2024-02-30T00:00:00Z' }, 'BAD_USER_INPUT'],
      [{ text: 'hello Bremen', at: '2024-02-01T10:00:00' }, 'BAD_USER_INPUT'],
    ]) {
      await expect(api.observe({ messages: [good, message] })).rejects.toMatchObject({ code });
    }
    await expect(api.observe({ space: null, messages: [good] })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await api.position()).toBe(before);
  });
});

describe('saying it again', () => {
  test('one fact from twenty requests at once is one memory with twenty sources', async () => {
    const api = await service.tenant();
    await Promise.all(Array.from({ length: 20 }, (_, i) => api.say('I live in Bremen', { conversation: `c${i}` })));
    const facts = await api.facts();
    expect(facts.map(({ evidence }) => evidence.totalCount)).toEqual([20]);
    expect((await api.entities()).map(({ name }) => name).sort()).toEqual(['Bremen', 'user']);
    const positions = (await api.events()).map(({ position }) => position);
    expect(positions).toEqual(positions.map((_, i) => i + 1));
  });

  test('a retry lands once, and the same id with other text is a conflict that spoils no other request', async () => {
    const api = await service.tenant();
    await Promise.all([1, 2, 3].map(() => api.say('I live in Bremen', { externalId: 'm1' })));
    const [clash, other] = await Promise.allSettled([
      api.say('I live in Kiel', { externalId: 'm1' }),
      api.say('I love rowing'),
    ]);
    expect(clash).toMatchObject({ reason: { code: 'CONFLICT' } });
    expect(other.status).toBe('fulfilled');
    expect(texts(await api.memories({ verbatim: true }))).toEqual(['I live in Bremen', 'I love rowing']);
    expect(actions(await api.say('I live in Bremen', { externalId: 'm1', conversation: 'b' }))).toEqual([
      'SAVE',
      'MERGE_WITH_EXISTING',
    ]);
  });

  test('a name made from the text is kept only as a keyed hash, which still makes a retry safe', async () => {
    const api = await service.tenant();
    const send = () =>
      api.say('I live in Bremen', { externalId: 'digest:feedc0de', conversation: 'import:digest:feedc0de' });
    const [{ memory }] = await send();
    expect(actions(await send())).toEqual(['MERGE_WITH_EXISTING']);
    expect(await tracesOf(service, api.tenant, 'feedc0de')).toEqual([]);
    const name = memory.evidence.nodes[0].source.conversation;
    expect((await api.forget({ conversation: { space: 'main', name } })).count).toBe(2);
  });

  test('a document’s new version supersedes the old, and keeps the facts that both state', async () => {
    const api = await service.tenant();
    await api.ingest([{ externalId: 'd', text: 'Norvik is based in Tromsø. Ida Berg works at Norvik.' }]);
    const decisions = await api.ingest([
      { externalId: 'd', text: 'Norvik is based in Narvik. Ida Berg works at Norvik.' },
    ]);
    expect(decisions[0].action).toBe('UPDATE_EXISTING');
    expect(objects(await api.facts()).sort()).toEqual(['Narvik', 'Norvik']);
    expect(await api.memories({ status: ['SUPERSEDED'] })).toHaveLength(2);
  });

  test('extraction can wait for a checkpoint, which does it once', async () => {
    const api = await service.tenant();
    await api.observe({
      conversation: 'a',
      defer: true,
      messages: [{ text: 'I work at Norvik. I was diagnosed with asthma.' }],
    });
    expect(await api.facts()).toEqual([]);
    expect(await api.reviews()).toHaveLength(1);
    const checkpoint = () => api.mutate('checkpoint', { space: 'main', conversation: 'a' }, 'decisions { action }');
    await Promise.all([checkpoint(), checkpoint()]);
    expect((await api.facts()).map(({ text, evidence }) => [text, evidence.totalCount])).toEqual([
      ['User works at Norvik', 1],
    ]);
    expect(await checkpoint()).toEqual({ decisions: [] });
  });
});

describe('change over time', () => {
  test('a source keeps the offset that it was said with, or else takes that of its space’s time zone', async () => {
    const api = await service.tenant();
    const zone = (timeZone) => api.mutate('setTimeZone', { space: 'main', timeZone }, 'timeZone');
    const sourceOf = async (at) => {
      const [{ memory }] = await api.say('The ferry was late', { at });
      return (await api.memory(memory.id, 'evidence { nodes { source { at utcOffset } } }')).evidence.nodes[0].source;
    };
    expect(await sourceOf('2026-07-01T10:00:00Z')).toEqual({ at: '2026-07-01T10:00:00.000Z', utcOffset: null });
    expect(await zone('america/new_york')).toEqual({ timeZone: 'America/New_York' });
    expect(await sourceOf('2026-07-01T10:00:00Z')).toMatchObject({ utcOffset: -240 });
    expect(await sourceOf('2026-01-01T10:00:00Z')).toMatchObject({ utcOffset: -300 });
    expect(await sourceOf('2026-07-01T10:00:00+05:30')).toEqual({ at: '2026-07-01T04:30:00.000Z', utcOffset: 330 });
    await expect(zone('Mars/Olympus')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    expect(await api.memories({ until: '2026-01-01T11:00:00+02:00' })).toEqual([]);
  });

  test('a move closes the old home’s validity, marks its words, and keeps it as history', async () => {
    const api = await service.tenant();
    await api.say('I live in Bremen and I love rowing', { at: '2020-01-01T00:00:00Z' });
    const then = await api.position();
    const moved = await api.say('I moved to Kiel', { at: '2023-05-01T00:00:00Z' });
    expect(actions(moved)).toEqual(['SAVE', 'UPDATE_EXISTING']);
    expect(await api.facts({ status: ['SUPERSEDED'] })).toMatchObject([
      { text: 'User lives in Bremen', validTo: '2023-05-01T00:00:00.000Z', supersededBy: { id: moved[1].memory.id } },
    ]);
    expect((await api.memories({ verbatim: true }))[0].text).toBe('[outdated: I live in Bremen] and I love rowing');
    expect(objects(await api.facts({}, { validAt: '2021-01-01T00:00:00Z' }))).toEqual(['Bremen', 'rowing']);
    expect(objects(await api.facts({}, { validAt: '2024-01-01T00:00:00Z' }))).toEqual(['rowing', 'Kiel']);
    expect(await api.facts({}, { asOf: then })).toMatchObject([
      { text: 'User lives in Bremen', status: 'ACTIVE', validTo: null },
      {},
    ]);
    expect((await api.recall('where do I live', { validAt: '2021-01-01T00:00:00Z' })).context).not.toContain('Kiel');
  });

  test('an older message that arrives late does not displace a newer fact', async () => {
    const api = await service.tenant();
    await api.say('I work at Norvik', { at: '2025-01-01T00:00:00Z' });
    await api.say('I work at Ostwind', { at: '2019-01-01T00:00:00Z' });
    expect(objects(await api.facts())).toEqual(['Norvik']);
    expect(objects(await api.facts({}, { validAt: '2020-01-01T00:00:00Z' }))).toEqual(['Ostwind']);
  });

  test('a statement of several facts loses only the one that changed', async () => {
    const api = await service.tenant();
    await api.remember('I live in Bremen and I work at Norvik');
    await api.say('I moved to Kiel');
    expect(objects(await api.facts()).sort()).toEqual(['Kiel', 'Norvik']);
  });

  test('a contradiction that cannot be settled keeps both sides until a reviewer picks one', async () => {
    const api = await service.tenant();
    await api.say('My birthday is 3 May');
    await api.say('My birthday is 9 June', { conversation: 'b' });
    expect(objects(await api.facts())).toEqual(['3 May', '9 June']);
    const [review] = await api.reviews();
    expect(review.kind).toBe('CONFLICT');
    await api.decide(review.id, false);
    expect(objects(await api.facts())).toEqual(['3 May']);
    expect(objects(await api.facts({ status: ['SUPERSEDED'] }))).toEqual(['9 June']);
  });
});

describe('entities', () => {
  test('like names stay apart, and merging by hand is audited and can be undone', async () => {
    const api = await service.tenant();
    await api.say('Ann lives in Bremen. Anna works at Norvik.');
    const byName = async () => Object.fromEntries((await api.entities()).map((entity) => [entity.name, entity]));
    const { Ann, Anna } = await byName();
    expect(await api.mutate('mergeEntities', { id: Ann.id, into: Anna.id }, 'name aliases')).toEqual({
      name: 'Anna',
      aliases: ['Ann'],
    });
    await api.say('Anna moved to Kiel');
    expect(objects(await api.facts())).toEqual(['Norvik', 'Kiel']);
    expect(await api.mutate('splitEntity', { id: Anna.id, alias: 'ann' }, 'id')).toEqual({ id: Ann.id });
    expect((await byName()).Anna.aliases).toEqual([]);
    expect((await api.events({ types: ['entity.merged', 'entity.split'] })).map(({ type }) => type)).toEqual([
      'entity.merged',
      'entity.split',
    ]);
  });

  test('an alias merges two names, and forgetting it parts them', async () => {
    const api = await service.tenant();
    await api.say('Robert lives in Bremen. Bob works at Norvik.');
    await api.say('Robert goes by Bob');
    expect(await api.entities()).toContainEqual(expect.objectContaining({ name: 'Robert', aliases: ['Bob'] }));
    await api.forget({ memories: [(await api.facts({ contains: 'goes by' }))[0].id] });
    expect((await api.entities()).map(({ name }) => name)).toEqual(expect.arrayContaining(['Robert', 'Bob']));
  });
});

test('listings filter by conversation, metadata, time and confidence, and page without gaps', async () => {
  const api = await service.tenant();
  await api.say('the ferry leaves at noon', { metadata: { app: 'mail', n: 1 }, at: '2022-01-01T00:00:00Z' });
  await api.say('the FERRY is painted red', { conversation: 'b', metadata: { app: 'chat', n: 1 } });
  const found = async (filter) =>
    texts(await api.memories({ verbatim: true, ...filter })).map((text) => text.slice(10, 16));
  expect(await found({ contains: 'Ferry' })).toEqual(['leaves', 'is pai']);
  expect(await found({ conversation: 'b' })).toEqual(['is pai']);
  expect(await found({ metadata: { app: 'mail', n: 1 } })).toEqual(['leaves']);
  expect(await found({ metadata: { n: '1' } })).toEqual([]);
  expect(await found({ until: '2023-01-01T00:00:00Z', minConfidence: 0.9 })).toEqual(['leaves']);

  const page = (after) =>
    api.gql(
      'query ($after: String) { memories(first: 1, after: $after, filter: {verbatim: true}) { totalCount nodes { text } pageInfo { hasNextPage endCursor } } }',
      { after },
    );
  const first = await page(null);
  expect(first).toMatchObject({ totalCount: 2, pageInfo: { hasNextPage: true } });
  expect(await page(first.pageInfo.endCursor)).toMatchObject({
    nodes: [{ text: 'the FERRY is painted red' }],
    pageInfo: { hasNextPage: false },
  });
  await expect(page('nonsense')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});
