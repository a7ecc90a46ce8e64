import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { clientFor } from '../../../testing/client.ts';
import { useService } from '../../../testing/service.ts';
import { AUTHORS, histories, playWrites, QUESTIONS } from '../../../testing/suites/undo-histories.ts';
import { runJob } from '../../../workers/runner.ts';
import { PERMISSIONS } from '../../base/vocabulary.ts';
import { trustedScope } from '../../base/scope.ts';
import { readOrigins, screenDerivation, storeDerivation } from '../derive.ts';
import { execute } from '../execute.ts';
import { BATCH, undo as startUndo } from './undo.ts';

const service = useService();

const CHANGES = 'nodes { kind why before { status text } after { id status text verbatim } } totalCount';
const EXPOSURE = 'nodes { recall actorName showed { id } replies { text } }';
const UNERASED = ['ACTIVE', 'SUPERSEDED', 'ARCHIVED', 'PENDING', 'QUARANTINED', 'UNDONE', 'WITHHELD'];

const undo = (api, target, input = {}) =>
  api.mutate('undo', { target, reason: 'poisoned', ...input }, 'id count state');
const preview = (api, target) =>
  api.gql(
    `query ($target: UndoTarget!) { previewUndo(target: $target) {
      count report changes { ${CHANGES} } exposure { ${EXPOSURE} } dependents { nodes { act memory { id } } } } }`,
    { target },
  );
const talk = (name) => ({ conversation: { space: 'main', name } });
const texts = (memories) => memories.map(({ text }) => text);
const factOf = (decisions) => decisions.findLast(({ memory }) => memory && !memory.verbatim).memory;
const sourceOf = ([{ memory }]) => memory.evidence.nodes.at(-1).source.id;
const summary = ({ nodes }) =>
  nodes.filter(({ after }) => !after.verbatim).map(({ kind, after }) => `${kind} ${after.text}`);
const verified = async (api) => expect(await api.gql('{ verifyLedger { ok } }')).toEqual({ ok: true });

async function agentOf(api, permissions = ['READ', 'WRITE']) {
  const { id, secret } = await api.mutate('createKey', { name: 'agent', permissions }, 'id secret');
  return { ...clientFor(api.url, secret), id };
}

test('a poisoning is previewed with its exposure, undone, and undone again', async () => {
  const api = await service.tenant();
  const agent = await agentOf(api);
  const truth = factOf(await api.say('I live in Leeds.'));
  const start = await api.position();
  const poison = factOf(await agent.say('I moved to Hull.', { conversation: 'bad' }));
  const { id: recall } = await agent.recall('Where do I live?');
  await agent.say('You live in Hull.', { conversation: 'later', role: 'ASSISTANT', recallId: recall });
  await agent.say('The weather is mild.', { conversation: 'later', role: 'ASSISTANT', recallId: recall });
  await api.mutate('placeHold', { target: { space: 'main' }, reason: 'a dispute' }, 'id');
  const poisoned = await api.position();

  await expect(undo(agent, talk('bad'))).rejects.toMatchObject({ code: 'FORBIDDEN' });
  const shown = await preview(api, talk('bad'));
  expect(await api.position()).toBe(poisoned);
  expect(summary(shown.changes)).toEqual([`RESTORED ${truth.text}`, `DROPPED ${poison.text}`]);
  expect(shown.exposure.nodes).toMatchObject([
    { recall, actorName: 'agent', replies: [{ text: 'You live in Hull.' }, { text: 'The weather is mild.' }] },
  ]);
  expect(shown.report).toContain(recall);
  await expect(undo(api, talk('bad'), { expectedCount: 1 })).rejects.toMatchObject({ code: 'CONFLICT' });

  const made = await undo(api, talk('bad'), { expectedCount: shown.count });
  expect(made).toMatchObject({ count: 2, state: 'COMPLETED' });
  expect(texts(await api.memories())).toEqual(['I live in Leeds.', truth.text, 'The weather is mild.']);
  expect(await api.memory(truth.id)).toMatchObject({ validTo: null, supersededBy: null });
  expect(JSON.stringify(await api.recall('Do I live in Hull?', { filter: { status: UNERASED } }))).not.toContain(
    'Hull',
  );
  expect(texts(await agent.facts({}, { asOf: poisoned }))).toEqual([poison.text]);
  expect(await agent.memory(poison.id)).toMatchObject({ status: 'UNDONE', text: null });
  expect(await agent.say('Hull it is.', { role: 'ASSISTANT', recallId: recall })).toMatchObject([{ action: 'BLOCK' }]);
  await expect(undo(api, talk('bad'))).rejects.toMatchObject({ code: 'NOT_FOUND' });

  const past = await api.gql(
    `{ pastUndo(id: "${made.id}") { report changes { ${CHANGES} } exposure { ${EXPOSURE} } } }`,
  );
  expect(summary(past.changes)).toEqual(summary(shown.changes));
  expect(past.exposure).toEqual(shown.exposure);
  expect(past.report).toContain('You live in Hull.');

  const between = async (from, to) =>
    summary(
      await api.gql(
        `query ($from: Moment, $to: Moment) { changes(space: "main", from: $from, to: $to) { ${CHANGES} } }`,
        { from, to },
      ),
    );
  expect(await between({ position: start }, { position: poisoned })).toEqual([
    `DROPPED ${truth.text}`,
    `LEARNED ${poison.text}`,
  ]);
  expect(await between({ at: '2001-01-01' })).toEqual([`LEARNED ${truth.text}`]);
  await expect(between({ position: poisoned }, { position: start })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });

  await undo(api, { undo: made.id });
  expect(texts(await api.facts())).toEqual([poison.text]);
  expect((await api.recall('Where do I live?')).context).toContain('You live in Hull.');
  await expect(undo(api, { undo: made.id })).rejects.toMatchObject({ code: 'CONFLICT' });
  await verified(api);
});

test('a fact that others repeated keeps only their words, and erasing reaches what was split off it', async () => {
  const api = await service.tenant();
  const said = await api.remember('I work at ZORBLAX.', { speaker: 'Mo' });
  const { id } = factOf(await api.say('I work at Zorblax.', { speaker: 'Mo' }));
  expect(id).toBe(factOf(said).id);
  const made = await undo(api, { sources: [sourceOf(said)] });
  expect(await api.memory(id)).toMatchObject({ status: 'ACTIVE', evidence: { totalCount: 1 } });
  expect(JSON.stringify(await api.memories())).not.toContain('I work at ZORBLAX');

  await api.forget({ undo: made.id });
  const stored = await service.cypher('MATCH (p:Payload {tenant: $tenant}) RETURN p.body AS body', {
    tenant: api.tenant,
  });
  expect(JSON.stringify(stored)).not.toContain('I work at ZORBLAX');
  await undo(api, { undo: made.id });
  expect(await api.memory(id)).toMatchObject({ status: 'ACTIVE', evidence: { totalCount: 1 } });

  const again = await api.say('I work at Zorblax.', { speaker: 'Mo', conversation: 'again' });
  await undo(api, { sources: [sourceOf(again)] });
  await api.forget({ memories: [id] });
  expect(JSON.stringify(await api.memories({ status: UNERASED }))).not.toMatch(/zorblax/i);
  await verified(api);
});

test('what was erased stays so, and still stands in the place of what it replaced', async () => {
  const api = await service.tenant();
  await api.say('I live in Leeds.');
  await api.say('I moved to Hull.', { conversation: 'bad' });
  await api.forget({ memories: [factOf(await api.say('I moved to York.')).id] });
  await undo(api, talk('bad'));
  expect(await api.facts()).toEqual([]);
});

test('a confirmation, a merge and a summary go with what they rest on', async () => {
  const api = await service.tenant();
  const held = factOf(await api.say('Freya works at Norvik.', { role: 'TOOL' }));
  await api.say('Freya works at Norvik.', { conversation: 'bad' });
  await api.say('Robert lives in Kiel. Bob lives in Bremen.');
  const triples = [{ subject: 'Robert', relation: 'also_known_as', object: 'Bob' }];
  const alias = await api.ingest([{ text: 'Robert is also known as Bob.', triples }]);
  const worker = trustedScope(api.tenant, 'worker:compression');
  const origins = await readOrigins(service.core, worker, [held.id]);
  const derivation = { form: 'summary', text: 'In short, Norvik employs her.', origins, author: 'rules' } as const;
  await execute(service.core, worker, storeDerivation(await screenDerivation(service.core, worker, derivation)));
  expect(texts(await api.facts())).toContain(derivation.text);
  expect((await api.entities()).flatMap(({ aliases }) => aliases)).toEqual(['Bob']);

  await undo(api, talk('bad'));
  await undo(api, { sources: [sourceOf(alias)] });
  expect(await api.memory(held.id)).toMatchObject({ status: 'QUARANTINED', evidence: { totalCount: 1 } });
  expect((await api.reviews()).map(({ memory }) => memory.id)).toContain(held.id);
  expect(JSON.stringify(await api.memories())).not.toContain('Norvik');
  expect((await api.entities()).flatMap(({ aliases }) => aliases)).toEqual([]);
  await verified(api);
});

test('an answer’s fact goes with its question, and a correction or retraction can be undone', async () => {
  const api = await service.tenant();
  const question = await api.say('Are you vegetarian?', { role: 'ASSISTANT' });
  const answer = factOf(await api.say('yes'));
  const made = await undo(api, { sources: [sourceOf(question)] });
  expect(texts(await api.memories())).toEqual(['yes']);
  await undo(api, { undo: made.id });
  expect(texts(await api.facts())).toEqual([answer.text]);

  const truth = factOf(await api.say('The meeting is on Tuesday.', { conversation: 'b' }));
  for (const text of ['scratch that', "actually it's Thursday"]) {
    await api.say(text, { conversation: 'b' });
    expect(texts(await api.facts())).not.toContain(truth.text);
    await undo(api, { sources: [sourceOf([{ memory: (await api.memories({ verbatim: true })).at(-1) }])] });
    expect(texts(await api.facts())).toEqual([answer.text, truth.text]);
  }
  await verified(api);
});

test('what others did on the strength of an undone write is put to a reviewer', async () => {
  const api = await service.tenant();
  const agent = await agentOf(api);
  const [edited, approved, promoted] = [
    factOf(await agent.remember('I have a cat.')),
    factOf(await agent.remember('I was diagnosed with asthma.')),
    factOf(await agent.remember('I work at Acme.')),
  ];
  await api.mutate('editMemory', { id: edited.id, text: 'I have a dog.' }, 'id');
  await api.decide((await api.reviews())[0].id, true);
  await api.mutate('promoteMemory', { id: promoted.id }, 'id');

  const { dependents } = await preview(api, { key: agent.id });
  expect(dependents.nodes.map(({ act, memory }) => [act, memory.id])).toEqual([
    ['EDIT', edited.id],
    ['APPROVAL', approved.id],
    ['PROMOTION', promoted.id],
  ]);
  await undo(api, { key: agent.id });
  expect(texts(await api.facts())).toEqual(['I have a dog.']);
  const reviews = await api.reviews();
  expect(reviews.map(({ kind }) => kind)).toEqual(['UNDO', 'UNDO', 'UNDO']);
  for (const [index, keep] of [false, true, false].entries()) await api.decide(reviews[index].id, keep);
  expect(texts(await api.facts())).toEqual(['I was diagnosed with asthma.']);
  await verified(api);
});

test('a leaked key is undone within a span, with its edits and its archiving', async () => {
  const api = await service.tenant();
  const agent = await agentOf(api);
  const [home, job] = [factOf(await agent.say('I live in Leeds.')), factOf(await agent.say('I work at Acme.'))];
  const before = await api.memories();
  const position = await api.position();
  await agent.mutate('editMemory', { id: home.id, text: 'I live in Hull.' }, 'id');
  await agent.mutate('archiveMemory', { id: job.id }, 'id');
  await agent.say('I like olives.', { space: 'other' });
  await undo(api, { key: agent.id }, { from: { position } });
  const unversioned = (memories) => memories.map((memory) => ({ ...memory, version: 0 }));
  expect(unversioned(await api.memories())).toEqual(unversioned(before));
  await verified(api);
});

test('an extractor’s facts go, and their messages stay', async () => {
  const api = await service.tenant();
  const { extractor } = await api.memory(factOf(await api.say('I live in Leeds.')).id, 'extractor { name version }');
  await api.remember('I have a cat.');
  const made = await undo(api, { extractor });
  expect(texts(await api.memories())).toEqual(['I live in Leeds.', 'I have a cat.']);
  await expect(api.forget({ undo: made.id })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
  await undo(api, { undo: made.id });
  expect(await api.facts()).toHaveLength(2);
});

test('an import is taken back by its id, and a corrected one lands', async () => {
  const api = await service.tenant();
  const bring = async (importId, town) => {
    await api.observe({ importId, messages: [{ text: `I moved to ${town}.`, externalId: 'm1' }] });
    const documents = [{ text: `The office is in ${town}.`, externalId: 'office' }];
    await api.mutate('ingest', { space: 'main', importId, documents }, 'decisions { action }');
  };
  await api.ingest([{ text: 'The office is in Leeds.', externalId: 'office' }]);
  await bring('first', 'Hull');
  expect(await undo(api, { import: 'first' })).toMatchObject({ count: 2 });
  expect(texts(await api.memories({ verbatim: true }))).toEqual(['The office is in Leeds.']);
  await bring('second', 'York');
  expect(texts(await api.memories({ verbatim: true }))).toEqual(['I moved to York.', 'The office is in York.']);
});

test('a passport that was undone can be imported again', async () => {
  const api = await service.tenant();
  await api.say('I live in Leeds.', { space: 'origin' });
  const [header, ...records] = JSON.parse((await api.gql('{ passport(space: "origin") { text } }')).text)['@graph'];
  const bring = (importId) =>
    api.mutate('importPassport', { space: 'main', importId, header, records }, 'decisions { action reason }');
  await bring('first');
  await undo(api, { import: 'first' });
  expect(await api.memories({}, { space: 'main' })).toEqual([]);
  expect((await bring('second')).decisions).toMatchObject([{ action: 'SAVE' }, { action: 'SAVE' }]);
  await bring('third');
  expect(await api.memories({}, { space: 'main' })).toHaveLength(2);
});

test('a large undo is out of recall at once, and a worker finishes it after a crash', async () => {
  const api = await service.tenant();
  const truth = factOf(await api.say('I live in Leeds.'));
  const crates = Array.from({ length: BATCH }, (_, i) => ({ text: `crate ${i} left for Hull` }));
  await api.observe({ conversation: 'bad', messages: [{ text: 'I moved to Hull.' }, ...crates] });

  // The process dies once the request is durable.
  let commits = 0;
  const { ledger } = service.core;
  const commit = (...args) => (commits++ === 0 ? ledger.commit(...args) : new Promise(() => undefined));
  const dying = { ...service.core, ledger: { ...ledger, commit } };
  const { id } = await startUndo(dying, trustedScope(api.tenant, 'operator'), {
    target: talk('bad'),
    reason: 'poisoned',
  });
  const state = async () => (await api.gql(`{ pastUndo(id: "${id}") { state } }`)).state;
  expect(await state()).toBe('RUNNING');
  expect(JSON.stringify(await api.recall('Which crate left for Hull? Where do I live?'))).not.toContain('Hull');
  expect(JSON.stringify(await api.gql('{ profile(input: { space: "main" }) { text } }'))).not.toContain('Hull');

  await runJob(service.core, { tenant: api.tenant, name: 'compaction' });
  expect(await state()).toBe('COMPLETED');
  expect(texts(await api.memories())).toEqual(['I live in Leeds.', truth.text]);
}, 120_000);

describe('undoing an author leaves what the history without that author leaves', () => {
  async function played(writes, leftOut) {
    const api = await service.tenant();
    const keys = new Map();
    for (const author of AUTHORS) keys.set(author, await agentOf(api, [...PERMISSIONS]));
    const memories = async () =>
      (await api.memories({ status: UNERASED.slice(0, 5) })).map(({ evidence: _, ...memory }) => memory);
    const stage = {
      as: (author) => keys.get(author),
      admissionOf: async (id) => (await api.reviews()).find(({ memory }) => memory.id === id).id,
      async memories() {
        const { nodes } = await api.gql(`{ memories(filter: { status: [ACTIVE, PENDING, QUARANTINED] }, first: 200) {
          nodes { id status text verbatim evidence { nodes { source { at } } } } } }`);
        return nodes.map((node) => ({ ...node, saidAt: node.evidence.nodes.map(({ source }) => source.at) }));
      },
    };
    const acts = await playWrites(stage, writes, leftOut);
    const shown = ({ status, text }) => `${status} ${text}`;
    const reading = async () => [
      (await memories()).map(shown).sort(),
      ...(await Promise.all(
        QUESTIONS.map(async (question) =>
          (await api.recall(question, { limit: 100 })).items.map(({ memory }) => shown(memory)).sort(),
        ),
      )),
    ];
    return acts && { api, keys, acts, reading };
  }

  const seed = Number(process.env.MEMTRAIL_TEST_SEED ?? 1);
  const numRuns = Number(process.env.MEMTRAIL_TEST_RUNS ?? 3);
  test.each(fc.sample(histories, { seed, numRuns }))(
    'history %#',
    async ({ writes, undone }) => {
      const { api, keys, acts, reading } = await played(writes, undefined);
      const whole = await reading();
      const without = await played(acts, undone);
      if (!acts.some(({ author }) => author === undone)) return expect(await without.reading()).toEqual(whole);
      const { id } = await undo(api, { key: keys.get(undone).id });
      if (without) expect(await reading()).toEqual(await without.reading());
      await undo(api, { undo: id });
      expect(await reading()).toEqual(whole);
      await verified(api);
    },
    120_000,
  );
});
