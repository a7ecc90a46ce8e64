/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
/**
 * A marker goes in by every way there is, is forgotten, and is then sought everywhere after all that could revive it.
 * Two services take the requests and the jobs in turn.
 */
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { pino } from 'pino';
import { createSchema } from '../../api/schema.ts';
import { trustedScope } from '../../core/base/scope.ts';
import { inspectBackup, restoreBackup, writeLedger } from '../../core/operations/backup/index.ts';
import { rebuild } from '../../core/operations/proof/rebuild.ts';
import { regenerate, undoRegeneration } from '../../core/operations/regenerate/index.ts';
import { replay } from '../../core/queries/proof/replay.ts';
import { createExtractor } from '../../core/reading/extract/model/index.ts';
import { runJob } from '../../workers/index.ts';
import { facts, type ModelServer, startModelServer } from '../model-server.ts';
import { passportOf, takePassport } from '../passport.ts';
import { connect } from '../sockets.ts';
import { tracesOf } from '../traces.ts';
import { usePair } from './pair.ts';
import { askAll } from './walk.ts';

const RUNS = Number(process.env.MEMTRAIL_TEST_RUNS ?? 1);
const SEED = Number(process.env.MEMTRAIL_TEST_SEED ?? 1);

/** Each way in has a word of its own that begins so, and a failure names the way. */
const MARKER = 'Zyxquor';
const markersIn = (value: unknown): string[] =>
  [
    ...new Set(
      JSON.stringify(value)
        .toLowerCase()
        .match(/zyxquor[a-z]*/g),
    ),
  ].sort();

let model: ModelServer;
beforeAll(async () => {
  model = await startModelServer();
  model.answer = ({ sources, schema, turns }) => {
    const heard = `I heard of ${markersIn(turns).join(' and ')}.`;
    if (!sources) return schema ? JSON.stringify({ reflections: [{ text: heard, from: [0, 1, 2] }] }) : heard;
    const liked = sources.flatMap(({ source, text }) =>
      [...text.matchAll(/I (?:like|fancy) (\w+)/g)].map(([quote, object]) => ({
        source,
        quote,
        relation: 'likes',
        object,
      })),
    );
    return facts(...liked);
  };
});
afterAll(() => model.close());
const logged: string[] = [];
const log = pino({ level: 'trace' }, { write: (line) => logged.push(line) });
const service = usePair(() => ({ env: model.env(), overrides: { log } }));
const schema = await createSchema();

const SPACES = ['main', 'chat', 'worker', 'again', 'court'];

type Tenant = Awaited<ReturnType<typeof service.tenant>>;
/** Plants its word, and gives what erases it. `keep` records a request, to be sent again later. */
type Way = (
  api: Tenant,
  word: string,
  keep: <Result>(send: () => Promise<Result>) => Promise<Result>,
) => Promise<() => Promise<unknown>>;

const factIn = (decisions: any[]): any => decisions.findLast(({ memory }) => memory && !memory.verbatim).memory;
const sourceOf = (decisions: any[]): string =>
  decisions.find(({ memory }) => memory).memory.evidence.nodes[0].source.id;
const reviewOf = async (api: Tenant, { id }: any) => (await api.reviews()).find(({ memory }) => memory.id === id).id;
const forgetting =
  (api: Tenant, ...memories: any[]) =>
  () =>
    api.forget({ memories: memories.map(({ id }) => id) });
const operator = ({ tenant }: Tenant) => trustedScope(tenant, 'operator');
const byRules = () => ({ ...service.core, model: null, extractor: createExtractor({ model: null, log }) });

const WAYS: Record<string, Way> = {
  async undone(api, word) {
    await api.say(`I like ${word}.`, { conversation: 'planted' });
    const target = { conversation: { space: 'main', name: 'planted' } };
    const { id } = await api.mutate('undo', { target, reason: 'A poisoning' }, 'id');
    return () => api.forget({ undo: id });
  },
  async message(api, word, keep) {
    const said = await keep(() =>
      api.say(`The weather is mild. I like ${word}.`, { conversation: 'said', externalId: `digest:${word}` }),
    );
    await api.say(`Good to hear about ${word}. Enjoy the weather.`, { conversation: 'said', role: 'ASSISTANT' });
    return forgetting(api, factIn(said));
  },
  async labels(api, word, keep) {
    const labels = { conversation: word, speaker: word, externalId: word, metadata: { [word]: [word] } };
    await keep(() => api.say('The ferry leaves at noon.', labels));
    return () => api.forget({ conversation: { space: 'main', name: word } });
  },
  async speaker(api, word) {
    await api.say('I like rowing.', { conversation: 'club', speaker: word });
    return () => api.forget({ speaker: { space: 'main', name: word } });
  },
  async deferred(api, word) {
    await api.observe({ conversation: 'later', defer: true, messages: [{ text: `I like ${word}.` }] });
    await api.mutate('checkpoint', { space: 'main' }, '__typename');
    return async () => {
      const target = { matching: { space: 'main', filter: { contains: word } } };
      // Besides the message and its fact, a reflection on them may wait for approval.
      const held = await api.memories({ contains: word, status: ['PENDING'] }, { space: 'main' });
      const reflections = held.filter(({ text }) => text.startsWith('I heard of'));
      await api.mutate('forget', { target, reason: 'asked to', expectedCount: 2 + reflections.length }, 'id');
    };
  },
  async document(api, word, keep) {
    const triples = [{ subject: word, relation: 'stands_on', object: 'the Ure' }];
    const first = await keep(() =>
      api.ingest([{ title: word, text: `${word} stands on the Ure.`, externalId: 'mill', triples }]),
    );
    return () => api.forget({ sources: [sourceOf(first)] });
  },
  async entity(api, word) {
    await api.remember(`I like ${word}.`);
    await api.say(`The train was late. We passed ${word} at dusk.`, { conversation: 'trip' });
    const { id } = (await api.entities()).find(({ name }) => name === word);
    return () => api.forget({ entity: id });
  },
  async edit(api, word) {
    const fact = factIn(await api.remember(`I like ${word}.`));
    await api.mutate('editMemory', { id: fact.id, text: `I like ${word}again.` }, 'id');
    return forgetting(api, fact);
  },
  async core(api, word) {
    const { decisions } = await api.gql(
      `mutation { seedCoreFact(input: { space: "main", text: "I like ${word}." }) { decisions { memory { id } } } }`,
    );
    return forgetting(api, decisions[0].memory);
  },
  async rejected(api, word) {
    const review = await reviewOf(
      api,
      factIn(await api.say(`I was diagnosed with epilepsy in ${word}.`, { conversation: 'clinic' })),
    );
    return () => api.decide(review, false);
  },
  async reviewer(api, word) {
    const fact = factIn(await api.remember('I voted for the Green Party.'));
    await api.decide(await reviewOf(api, fact), true, { note: `Confirmed by ${word}note`, text: `I like ${word}.` });
    return forgetting(api, fact);
  },
  async tool(api, word) {
    const said = await api.say(`The key is kept at ${word}.`, { conversation: 'tools', role: 'TOOL' });
    return () => api.forget({ sources: [sourceOf(said)] });
  },
  async chat(api, word) {
    const space = 'chat';
    const fact = factIn(await api.remember(`I like ${word}.`, { space }));
    await api.mutate('chat', { space, conversation: 'talk', message: 'What do I like?' }, 'reply');
    await api.recall(`Do I like ${word}?`, { spaces: [space] });
    return forgetting(api, fact);
  },
  async reflection(api, word) {
    const said = await api.say(`I like chess. I like origami. I like ${word}.`, { space: 'worker' });
    await runJob(service.core, { tenant: api.tenant, name: 'reflection' });
    return forgetting(api, factIn(said));
  },
  async regenerated(api, word) {
    const said = await api.say(`I like sailing. I like ${word}.`, { space: 'again' });
    // The rules find no fact in "I fancy", or another: either way the model's is drawn by a run.
    await api.observe({ space: 'again', defer: true, messages: [{ text: `I fancy ${word}too.` }] });
    await runJob(byRules(), { tenant: api.tenant, name: 'extraction' });
    await regenerate(service.core, operator(api), { space: 'again' });
    return forgetting(api, factIn(said), ...(await api.facts({ contains: `${word}too` })));
  },
  async passport(api, word, keep) {
    const elsewhere = await service.tenant();
    await elsewhere.say(`The sky is clear. I like ${word}.`, { conversation: 'abroad' });
    const passport = await passportOf(elsewhere);
    await keep(() => takePassport(api, passport));
    return forgetting(api, ...(await api.facts({ contains: word })));
  },
  async held(api, word) {
    const fact = factIn(await api.remember(`I like ${word}.`, { space: 'court' }));
    const hold = await api.mutate('placeHold', { target: { memory: fact.id }, reason: 'a dispute' }, 'id');
    return async () => {
      await expect(api.forget({ memories: [fact.id] })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
      await api.mutate('liftHold', hold, 'id');
    };
  },
  async space(api, word) {
    await api.remember('I like tea.', { space: word });
    await api.mutate('grantConsent', { space: word, purpose: `${word}purpose` }, 'state');
    const hold = await api.mutate('placeHold', { target: { space: word }, reason: `${word}reason` }, 'id');
    await api.mutate('liftHold', hold, 'id');
    return () => api.forget({ space: word });
  },
};

async function joined(pieces: AsyncIterable<unknown>): Promise<any[]> {
  const all = [];
  for await (const piece of pieces) all.push(piece);
  return all;
}

/** The answer of every query and subscription of the schema, by name. `then` is a position before the erasures. */
async function askEverything(api: Tenant, then: number): Promise<Record<string, unknown>> {
  const status = [
    'PENDING',
    'QUARANTINED',
    'ACTIVE',
    'SUPERSEDED',
    'ARCHIVED',
    'UNDONE',
    'WITHHELD',
    'REJECTED',
    'FORGOTTEN',
  ];
  const idsOf = async (field: string): Promise<string[]> =>
    (await api.gql(`{ ${field} { nodes { id } } }`)).nodes.map(({ id }: any) => id);
  const memories = await idsOf(`memories(first: 1000, filter: { status: [${status}] })`);
  const [erasure = 'none'] = await idsOf('erasures');
  const [from, to] = await idsOf('entities');
  const spaces = (await api.gql('{ spaces { nodes { name } } }')).nodes.map(({ name }: any) => name);
  const served = await api.gql('{ events(filter: { types: ["recall.served"] }) { nodes { data } } }');
  const person = { name: 'Ida Berg', spaces };
  const findings = await api.gql('query ($person: PersonInput!) { findPerson(person: $person) { nodes { id } } }', {
    person,
  });
  const some = memories.filter((_, index) => index % 16 === 0);
  const cases: Record<string, object[]> = {
    memories: [{ filter: { status } }, { filter: { status }, asOf: then }],
    memory: some.map((id) => ({ id, asOf: then })),
    node: [...some, from, erasure].map((id) => ({ id })),
    provenance: some.map((memory) => ({ memory })),
    influence: some.map((memory) => ({ memory })),
    reviews: ['OPEN', 'APPROVED', 'REJECTED', 'WITHDRAWN'].map((state) => ({ state })),
    recall: [{ input: { spaces, query: 'What do I like?', limit: 50 } }],
    pastRecall: served.nodes.slice(0, 2).map(({ data }: any) => ({ id: data.recall })),
    passport: spaces.flatMap((space: string) => ['JSON_LD', 'MARKDOWN'].map((format) => ({ space, format }))),
    consents: spaces.map((space: string) => ({ space })),
    previewForget: [{ target: { space: 'main' } }],
    previewErasure: [{ target: { space: 'main' } }],
    previewUndo: [{ target: { key: (await api.gql('{ viewer { actor } }')).actor }, space: 'main' }],
    pastUndo: (await idsOf('undos')).map((id) => ({ id })),
    changes: [{ space: 'main' }, { space: 'main', to: { position: then } }],
    findPerson: [{ person }],
    exportPerson: [{ findings: findings.nodes.map(({ id }: any) => id) }],
    conversation: [{ space: 'main', name: 'a' }],
    conversations: spaces.map((space: string) => ({ space })),
    profile: spaces.map((space: string) => ({ input: { space } })),
    erasure: [{ id: erasure }],
    holds: [{ includeLifted: true }],
    entity: [{ id: from }],
    paths: [{ from, to }],
    actorOf: [{ subject: 'someone' }],
    policyPreset: [{ name: 'STRICT' }],
    simulatePolicy: [{ yaml: 'admission: { newFacts: quarantine }' }],
    loopRuns: [{ loop: 'EVALUATION' }],
    // The operator's own Cypher reads what `tracesOf` does.
    cypher: [],
    cypherExamples: [],
    // The operator's view of `plan`.
    planOf: [],
  };
  const answers: Record<string, unknown[]> = {};
  const waiting = Object.values(schema.getQueryType()!.getFields()).flatMap((field) =>
    (cases[field.name] ?? [{}]).map((args) => ({ field, args })),
  );
  // A few at a time, since one such answer alone takes a good part of a service's connections.
  async function askInTurn(): Promise<void> {
    for (let next; (next = waiting.shift());) {
      const { field, args } = next;
      const answer = await api.gql(askAll(schema, 'query', field, args), args).catch((error) => {
        throw new Error(`${field.name}: ${error.message}`);
      });
      (answers[field.name] ??= []).push(answer);
      if (answer?.pageInfo?.hasNextPage) waiting.push({ field, args: { ...args, after: answer.pageInfo.endCursor } });
    }
  }
  await Promise.all(Array.from({ length: 4 }, askInTurn));

  const socket = await connect(api);
  const { chat: _, ...feeds } = schema.getSubscriptionType()!.getFields();
  const families = {
    events: null,
    reviewEvents: ['review.*'],
    governanceEvents: ['policy.*', 'hold.*', 'consent.*', 'erasure.*', 'key.*'],
  };
  for (const [name, field] of Object.entries(feeds)) {
    const last = (await api.events({ types: families[name as keyof typeof families] })).at(-1).position;
    // The `events` query has shown every event, so that feed is followed only for the last few.
    const start = { after: name === 'events' ? last - 10 : 0 };
    const feed = socket.subscribe(askAll(schema, 'subscription', field, start), start);
    answers[`subscription ${name}`] = await feed.until(({ position }) => position >= last);
  }
  await socket.close();
  return answers;
}

/**
 * The markers in each place that has any. Without `everything` it leaves out the walk of the schema, whose answers come
 * from the database that it reads whole, or from what each service keeps for recall.
 */
async function seek(api: Tenant, then: number, everything: boolean): Promise<Record<string, string[]>> {
  const audit = async (format: string) =>
    (
      await fetch(new URL(`/audit/export?format=${format}`, api.url), {
        headers: { authorization: `Bearer ${api.key}` },
      })
    ).text();
  const places = {
    ...(everything && (await askEverything(api, then))),
    recalls: await Promise.all(api.each.map((one) => one.recall('What do I like?', { spaces: SPACES, limit: 50 }))),
    database: await tracesOf(service, api.tenant, MARKER),
    replay: await joined(replay(service.core, operator(api), [then, await api.position()])),
    auditExport: [await audit('jsonl'), await audit('csv')],
    ledgerExport: await joined(writeLedger(service.core, api.tenant, 'plain')),
    modelRequests: model.requests.map(({ body }) => body),
    log: logged,
  };
  return Object.fromEntries(
    Object.entries(places)
      .map(([place, found]) => [place, markersIn(found)] as const)
      .filter(([, found]) => found.length > 0),
  );
}

async function trial({
  planting,
  erasing,
  stages,
}: Record<'planting' | 'erasing' | 'stages', string[]>): Promise<void> {
  const api = await service.tenant();
  await api.mutate('setPolicy', { yaml: 'reflection: { enabled: true }' }, 'hash');
  await api.say('I like Harbourton.', { conversation: 'kept' });
  const sent: (() => Promise<unknown>)[] = [];
  const erasers = new Map<string, () => Promise<unknown>>();
  for (const name of planting)
    erasers.set(name, await WAYS[name]!(api, MARKER + name, (send) => (sent.push(send), send())));

  const then = await api.position();
  const backup = (await joined(writeLedger(service.core, api.tenant, 'encrypted'))).join('');
  const passports = await Promise.all(
    [...SPACES, `${MARKER}space`].map(async (space) => ({
      space,
      text: await passportOf(api, 'JSON_LD', space),
    })),
  );
  // The search is shown to work: each way's word is found while it is there, and none is in a log or a backup.
  const planted = await seek(api, then, true);
  for (const place of ['database', 'ledgerExport', 'memories']) {
    expect(planted[place]).toEqual(expect.arrayContaining(planting.map((name) => (MARKER + name).toLowerCase())));
  }
  expect(Object.keys(planted)).toEqual(
    expect.arrayContaining([
      'recall',
      'recalls',
      'passport',
      'replay',
      'entities',
      'events',
      'subscription reviewEvents',
    ]),
  );
  expect([planted.log, markersIn(backup)]).toEqual([undefined, []]);

  for (const name of erasing) await erasers.get(name)!();
  model.requests.length = 0;
  async function* lines(): AsyncGenerator<string> {
    yield* backup.trimEnd().split('\n');
  }
  const revivals: Record<string, () => Promise<unknown>> = {
    rebuild: () => rebuild(service.core, api.tenant),
    async regenerate() {
      const { run } = await regenerate(byRules(), operator(api));
      await regenerate(service.core, operator(api));
      await undoRegeneration(service.core, operator(api), run!);
      await runJob(service.core, { tenant: api.tenant, name: 'reflection' });
    },
    async restore() {
      await inspectBackup(service.core, lines);
      await restoreBackup(service.core, lines, [api.tenant]);
    },
    async reimport() {
      for (const { space, text } of passports) await takePassport(api, text, space);
      for (const send of sent) await send();
    },
  };
  expect({ after: 'forgetting', found: await seek(api, then, true) }).toEqual({ after: 'forgetting', found: {} });
  for (const after of stages) {
    await revivals[after]!();
    expect({ after, found: await seek(api, then, after === stages.at(-1)) }).toEqual({ after, found: {} });
  }
  const left = (await api.memories()).map(({ text }) => text).join(' ');
  for (const kept of [
    'Harbourton',
    'The weather is mild',
    'Enjoy the weather',
    'The train was late',
    'The sky is clear',
  ])
    expect(left).toContain(kept);
  expect(await api.gql('{ verifyLedger { ok problems } }')).toEqual({ ok: true, problems: [] });
}

test(
  'what was forgotten is found nowhere, whatever is done afterwards',
  async () => {
    const shuffled = (names: string[]) => fc.shuffledSubarray(names, { minLength: names.length });
    const ways = shuffled(Object.keys(WAYS));
    const trials = fc.record({
      planting: ways,
      erasing: ways,
      stages: shuffled(['rebuild', 'regenerate', 'restore', 'reimport']),
    });
    await fc.assert(fc.asyncProperty(trials, trial), { seed: SEED, numRuns: RUNS, endOnFailure: true });
  },
  RUNS * 600_000,
);
