import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { put } from '../core/base/events.ts';
import { newId } from '../core/base/ids.ts';
import { recordEvents } from '../core/commands/execute.ts';
import { parseStoredPolicy } from '../core/policy/file/former.ts';
import { parsePolicy, policyHash } from '../core/policy/file/index.ts';
import { trustedScope } from '../core/base/scope.ts';
import type { Core } from '../core/commands/core.ts';
import { openLanguageModel } from '../core/models/language/index.ts';
import { JOB_NAMES, type JobName } from '../core/operations/jobs/catalog.ts';
import { claim } from '../core/operations/jobs/leases.ts';
import { dueJobs, wakeJobs } from '../core/operations/jobs/schedule.ts';
import type { TestClient } from '../testing/client.ts';
import { unwatched } from '../testing/ledger.ts';
import { type ModelServer, startModelServer } from '../testing/model-server.ts';
import { useService } from '../testing/service.ts';
import { createScheduler, runJob } from './index.ts';
import { runLeased } from './runner.ts';

const DAY = 86_400_000;
let clock = Date.parse('2030-01-01T09:00:00Z');
const now = () => new Date(clock).toISOString();
const inDays = (days: number) => new Date(clock + days * DAY).toISOString();
let embedderDown = false;
const service = useService({
  env: { MEMTRAIL_LOG_LEVEL: 'silent' },
  overrides: {
    now,
    embedder: (real) => ({
      ...real,
      embedTexts: (texts) => (embedderDown ? Promise.reject(new Error('down')) : real.embedTexts(texts)),
    }),
  },
});

type Tenant = TestClient & { tenant: string };

async function tenant(policy?: string): Promise<Tenant> {
  const client = await service.tenant();
  if (policy) await client.mutate('setPolicy', { yaml: policy }, 'hash');
  return client;
}

/** The counts of a run that must succeed. */
async function run({ tenant }: Tenant, name: JobName, options = {}, core: Core = service.core) {
  const report = await runJob(core, { tenant, name }, options);
  expect(report).toMatchObject({ outcome: 'SUCCEEDED', findings: [], error: null });
  return Object.fromEntries(report.counts.map(({ name, count }) => [name, count]));
}

const remember = async (client: Tenant, text: string, input = {}) => (await client.remember(text, input))[0].memory.id;
const statusOf = async (client: Tenant, id: string) => (await client.memory(id, 'status')).status;
const verify = (client: Tenant) => client.gql('{ verifyLedger { ok problems } }');
const jobOf = async (client: Tenant, name: string) =>
  (await client.gql('{ jobs { name state failures dueAt lastRun { outcome error } } }')).find(
    (job) => job.name === name,
  );
const SOUND = { ok: true, problems: [] };

const TALK = [
  'We are planning the kitchen renovation for spring.',
  'The kitchen cabinets will be oak, from a joiner in Halifax.',
  'I live in Leeds.',
  'The renovation budget covers the cabinets and the floor.',
  'Tiles for the kitchen floor arrive on Thursday.',
];
const talk = (client: Tenant) => client.observe({ conversation: 'kitchen', messages: TALK.map((text) => ({ text })) });
const derived = async (client: Tenant, opening: string, status = ['ACTIVE']) =>
  (await client.facts({ status })).filter(({ text }) => text?.startsWith(opening));

const ARCHIVING = `decay:
  EPISODIC: { archiveAfterDays: 180 }
  SEMANTIC: { archiveAfterDays: 180 }
  PROJECT: { archiveAfterDays: 180 }
  PROCEDURAL: { archiveAfterDays: 365 }`;

describe('validity', () => {
  test('a fact is history after its stated end, and disuse hides none', async () => {
    const client = await tenant();
    await client.say('I work night shifts this month only. I am allergic to figs. I left Norvik last year.');
    expect(await run(client, 'validity')).toEqual({});
    clock += 400 * DAY;
    expect(await run(client, 'validity')).toEqual({ ended: 1 });
    expect(await run(client, 'archive')).toEqual({});
    expect((await client.facts()).map(({ text }) => text)).toEqual([
      'User is allergic to figs',
      'User left Norvik last year',
    ]);
  });

  /** A policy as the first release stored it, when its presets archived. */
  async function setFormerly({ tenant }: Tenant, yaml: string) {
    const state = { hash: policyHash(parseStoredPolicy(yaml, '')), setAt: service.core.now() };
    const changes = [put({ kind: 'policy', id: newId(), serial: 0, space: null, state, content: { yaml } })];
    await recordEvents(service.core, trustedScope(tenant, 'operator'), { type: 'policy.set', space: null, changes });
  }

  test('a preset of the first release moves to today’s, and what disuse archived returns; an edited one stays', async () => {
    const client = await tenant();
    const idle = await remember(client, 'I am allergic to figs.');
    const shelved = await remember(client, 'The boiler is serviced in May.');
    await client.mutate('archiveMemory', { id: shelved }, 'id');
    await setFormerly(client, 'audit: { reads: true }');
    clock += 200 * DAY;
    expect(await run(client, 'archive')).toEqual({ archived: 1 });
    expect(await run(client, 'validity')).toEqual({});

    await setFormerly(client, 'preset: personal');
    expect(await run(client, 'validity')).toEqual({ restored: 1, policiesMoved: 1 });
    expect([await statusOf(client, idle), await statusOf(client, shelved)]).toEqual(['ACTIVE', 'ARCHIVED']);
    expect((await client.gql('{ policy { hash } }')).hash).toBe(policyHash(parsePolicy('preset: personal')));
    expect(await run(client, 'validity')).toEqual({});
    expect(await verify(client)).toEqual(SOUND);
  });
});

describe('decay and archive', () => {
  test('count a recall of the passage as use of its fact, and spare what is pinned', async () => {
    const client = await tenant(ARCHIVING);
    await client.say('I work at Brightwater Labs.');
    const [used] = await client.facts();
    const idle = await remember(client, 'The attic key is behind the clock.', { space: 'other' });
    const pinned = await remember(client, 'The boiler is serviced in May.', { space: 'other' });
    await client.mutate('pinMemory', { id: pinned }, 'id');

    clock += 91 * DAY;
    const before = await client.position();
    expect(await run(client, 'decay', { dryRun: true })).toEqual({ decayed: 3 });
    expect(await client.position()).toBe(before);
    expect(await run(client, 'decay')).toEqual({ decayed: 3 });
    expect(await run(client, 'decay')).toEqual({});

    await client.recall('Where do I work?');
    expect(await run(client, 'decay')).toMatchObject({ revived: expect.any(Number) });
    clock += 91 * DAY;
    await run(client, 'archive');
    expect(await Promise.all([used.id, idle, pinned].map((id) => statusOf(client, id)))).toEqual([
      'ACTIVE',
      'ARCHIVED',
      'ACTIVE',
    ]);

    await client.mutate('unpinMemory', { id: pinned }, 'id');
    expect(await run(client, 'archive')).toEqual({ archived: 1 });
  });

  test('keep to one space when given one, and leave the others for later', async () => {
    const client = await tenant(ARCHIVING);
    await remember(client, 'The attic key is behind the clock.');
    const other = await remember(client, 'The boiler is serviced in May.', { space: 'other' });
    clock += 200 * DAY;
    const space = service.core.keyring.hash(client.tenant, 'space', 'main');
    expect(await run(client, 'archive', { space })).toEqual({ archived: 1 });
    expect(await statusOf(client, other)).toBe('ACTIVE');
    expect(await run(client, 'archive')).toEqual({ archived: 1 });
  });

  test('read no memory again until something could have changed for it', async () => {
    const client = await tenant(ARCHIVING);
    await client.mutate('pinMemory', { id: await remember(client, 'The boiler is serviced in May.') }, 'id');
    clock += 400 * DAY;
    await run(client, 'archive');
    const asked: string[] = [];
    const { db } = service.core;
    const watched = {
      ...service.core,
      db: { ...db, run: (query, params) => (asked.push(query.name), db.run(query, params)) },
    };
    clock += DAY;
    await run(client, 'archive', {}, watched);
    expect(asked).toEqual(['ledger/head']);
  });
});

describe('retention', () => {
  test('neither erases nor hides what a hold covers, and erases it once the hold lifts', async () => {
    const client = await tenant('retention: [{ days: 30 }]');
    const free = await remember(client, 'The attic key is behind the clock.');
    await client.say('I work at Brightwater Labs.');
    const [, held] = await client.facts();
    const hold = await client.mutate('placeHold', { target: { memory: held.id }, reason: 'a dispute' }, 'id');

    clock += 31 * DAY;
    expect(await run(client, 'retention')).toEqual({ erased: 1 });
    expect(await run(client, 'retention')).toEqual({});
    expect([await statusOf(client, free), await statusOf(client, held.id)]).toEqual(['FORGOTTEN', 'ACTIVE']);
    expect(await client.events({ types: ['erasure.requested'] })).toHaveLength(1);

    await client.mutate('liftHold', { id: hold.id }, 'id');
    expect(await run(client, 'retention')).toEqual({ erased: 2 });
    expect(await run(client, 'verification')).toMatchObject({ checked: expect.any(Number) });
  });

  test('keeps a fact until its own date, though the rule has come for its passage', async () => {
    const client = await tenant('retention: [{ days: 30 }]');
    await client.say('I work at Brightwater Labs.');
    const [fact] = await client.facts();
    await client.mutate('retainMemory', { id: fact.id, until: inDays(60) }, 'id');
    clock += 31 * DAY;
    expect(await run(client, 'retention')).toEqual({});
    clock += 30 * DAY;
    await run(client, 'retention');
    expect(await client.memories()).toEqual([]);
  });

  test('ends a consent that has run out', async () => {
    const client = await tenant();
    await client.mutate('grantConsent', { space: 'main', purpose: 'support', expiresAt: inDays(1) }, 'state');
    expect(await run(client, 'retention')).toEqual({});
    expect(await jobOf(client, 'retention')).toMatchObject({ dueAt: inDays(1) });
    clock += DAY;
    expect(await run(client, 'retention')).toEqual({ consentsExpired: 1 });
  });
});

describe('proposals', () => {
  test('a contradiction that a merge of entities reveals is asked about once', async () => {
    const client = await tenant();
    const says = (subject: string, relation: string, object: string) =>
      client.remember(`${subject} ${relation} ${object}.`);
    await says('Robert', 'lives in', 'Leeds');
    await says('Bobby', 'lives in', 'York');
    await says('Robert', 'likes', 'tea');
    await says('Bobby', 'likes', 'jazz');
    expect(await run(client, 'conflicts')).toEqual({});

    const idOf = async (name: string) => (await client.entities()).find((entity) => entity.name === name).id;
    await client.mutate('mergeEntities', { id: await idOf('Bobby'), into: await idOf('Robert') }, 'id');
    expect(await run(client, 'conflicts')).toEqual({ opened: 1 });
    expect(await run(client, 'conflicts')).toEqual({});
    const [review] = await client.reviews();
    expect(review).toMatchObject({ kind: 'CONFLICT', memory: { text: 'Bobby lives in York.' } });
    await client.decide(review.id, true);
    expect(await statusOf(client, review.against.id)).toBe('SUPERSEDED');
  });

  test('a fact that recalls have made important is proposed as core', async () => {
    const client = await tenant('promotion: { minImpact: 2, minConversations: 2 }');
    for (const conversation of ['a', 'b']) await client.say('I work at Brightwater Labs.', { conversation });
    expect(await run(client, 'promotion')).toEqual({});
    for (let times = 0; times < 2; times++) await client.recall('Where do I work?');
    expect(await run(client, 'promotion')).toEqual({ proposed: 1 });
    expect(await client.reviews()).toMatchObject([{ kind: 'PROMOTION' }]);
  });

  test('a reflection needs the policy, waits for review, and is not proposed again once rejected', async () => {
    const client = await tenant();
    for (const liked of ['jazz', 'chess', 'sailing']) await client.say(`I like ${liked}.`);
    expect(await run(client, 'reflection')).toEqual({});
    await client.mutate('setPolicy', { yaml: 'reflection: { enabled: true }' }, 'hash');
    expect(await run(client, 'reflection')).toEqual({ proposed: 1 });
    const [review] = await client.reviews();
    expect(review.memory).toMatchObject({ status: 'PENDING', text: 'User likes jazz, chess and sailing' });
    await client.decide(review.id, false);
    await client.say('I like rowing.');
    expect(await run(client, 'reflection')).toEqual({});
    expect(await client.facts()).toHaveLength(4);
    expect(await verify(client)).toEqual(SOUND);
  });
});

describe('compression', () => {
  const POLICY = 'compression: { afterDays: 30 }';
  let provider: ModelServer;
  let withModel: Core;
  beforeAll(async () => {
    provider = await startModelServer();
    withModel = { ...service.core, model: await openLanguageModel(provider.env('openai')) };
  });
  afterAll(() => provider.close());

  test('quotes an old conversation without a model, and the summary goes with any of its origins', async () => {
    const client = await tenant(POLICY);
    await talk(client);
    expect(await run(client, 'compression')).toEqual({});
    clock += 31 * DAY;
    expect(await run(client, 'compression')).toEqual({ summarised: 1 });
    const [summary] = await derived(client, 'From a conversation');
    const quoted = [...summary.text.matchAll(/“(.*?)”/g)].map((match) => match[1]);
    expect(quoted).toHaveLength(2);
    expect(TALK).toEqual(expect.arrayContaining(quoted));

    await client.forget({ memories: [(await client.facts()).find(({ text }) => text.includes('lives in Leeds')).id] });
    expect(await statusOf(client, summary.id)).toBe('FORGOTTEN');
    clock += 31 * DAY;
    expect(await run(client, 'compression')).toEqual({});
    await run(client, 'verification');
    expect(await verify(client)).toEqual(SOUND);
  });

  test('stores nothing where an erasure lands while the model writes', async () => {
    const client = await tenant(POLICY);
    await talk(client);
    clock += 31 * DAY;
    const turn = (await client.memories({ verbatim: true })).find(({ text }) => text.includes('Halifax'));
    provider.answer = async () => {
      await client.forget({ memories: [turn.id] });
      return JSON.stringify({ summary: 'The cabinets come from Halifax.' });
    };
    expect(await run(client, 'compression', {}, withModel)).toEqual({});
    expect(JSON.stringify(await client.memories())).not.toContain('Halifax');
  });

  test('screens what the model wrote', async () => {
    const client = await tenant(POLICY);
    await talk(client);
    clock += 31 * DAY;
    const secret = ['gh', 'p_', 'a1B2'.repeat(9)].join('');
    provider.answer = () => JSON.stringify({ summary: `I was diagnosed with diabetes. The token is ${secret}.` });
    expect(await run(client, 'compression', {}, withModel)).toEqual({ summarised: 1 });
    const [{ memory }] = await client.reviews();
    expect(memory).toMatchObject({ status: 'PENDING', sensitivity: 'SENSITIVE' });
    expect(memory.text).not.toContain(secret);
  });

  test('takes a summary out of recall once its words are outdated', async () => {
    const client = await tenant(POLICY);
    await talk(client);
    clock += 31 * DAY;
    await run(client, 'compression');
    await client.say('I moved to York.', { conversation: 'later' });
    expect(await run(client, 'conflicts')).toEqual({ outdated: 1 });
    expect(await derived(client, 'From a conversation')).toEqual([]);
  });
});

describe('work that was put off', () => {
  test('facts are extracted, and vectors made', async () => {
    const client = await tenant();
    embedderDown = true;
    await client
      .observe({ messages: [{ text: 'I live in Leeds.' }], defer: true })
      .finally(() => (embedderDown = false));
    expect(await run(client, 'embedding')).toEqual({ embedded: 1 });
    expect(await run(client, 'extraction')).toEqual({ extracted: 1 });
    expect(await client.facts()).toMatchObject([{ text: 'User lives in Leeds' }]);
    expect(await run(client, 'evaluation')).toEqual({ probed: 2, found: 2 });
  });

  test('an erasure is finished after a crash cut short the lifting of its hold', async () => {
    const client = await tenant();
    const id = await remember(client, 'The attic key is behind the clock.');
    await client.mutate('placeHold', { target: { memory: id }, reason: 'a dispute' }, 'id');
    await expect(client.forget({ memories: [id] })).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    expect(await run(client, 'compaction')).toEqual({});
    await service.cypher('MATCH (hold:Hold {tenant: $tenant}) SET hold.liftedAt = $now', {
      tenant: client.tenant,
      now: now(),
    });
    expect(await run(client, 'compaction')).toEqual({ completed: 1 });
    expect(await statusOf(client, id)).toBe('FORGOTTEN');
  });
});

describe('verification', () => {
  async function erased() {
    const client = await tenant();
    await client.say('I work at Brightwater Labs. The weather is grim.');
    const [{ id }] = await client.facts();
    await client.forget({ memories: [id] });
    await run(client, 'verification');
    const findings = async (core = service.core) =>
      (await runJob(core, { tenant: client.tenant, name: 'verification' })).findings.join('\n');
    return { id, findings, tenant: client.tenant };
  }

  test.each([
    ['MATCH (m:Record {id: $id}) SET m.terms = "abc"', 'still has terms'],
    ['MATCH (m:Record {id: $id}) SET m.text = "Brightwater", m.payload = "x", m.triples = "[]"', 'can still be read'],
    ['MATCH (p:Payload {record: $id}) SET p.body = "{}"', 'earlier payload'],
    [
      'MATCH (:Record {id: $id})-[:EVIDENCED_BY]->(s) SET s.text = "I work at Brightwater Labs."',
      'still has the words',
    ],
    [
      'MATCH (m:Record {id: $id}) CALL db.create.setNodeVectorProperty(m, "embedding", [n IN range(1, $size) | 0.5])',
      'vector index',
    ],
  ])('finds what %s leaves', async (cypher, expected) => {
    const { id, findings } = await erased();
    await service.cypher(cypher, { id, size: service.core.embedder.dimensions });
    const found = await findings();
    expect(found).toContain(expected);
    expect(found).not.toContain('Brightwater');
  });

  test('keeps reporting an old erasure that a person’s run found broken', async () => {
    const { id, findings, tenant } = await erased();
    await service.cypher('MATCH (m:Record {id: $id}) SET m.terms = "abc"', { id });
    await findings();
    clock += 60_000;
    const retry = await claim(service.core, { tenant, name: 'verification' });
    expect(await runLeased(service.core, retry!, {})).toMatchObject({ requested: false, outcome: 'FINDINGS' });
  });

  test('counts a check that cannot run as a finding', async () => {
    const { findings } = await erased();
    const search = { ...service.core.search, find: () => Promise.reject(new Error('down')) };
    expect(await findings({ ...service.core, search })).toContain('search could not run');
  });

  test('a ledger that went back is a finding of the checkpoint job', async () => {
    const client = await tenant();
    await remember(client, 'The attic key is behind the clock.');
    await run(client, 'checkpoint');
    await service.cypher('MATCH (t:Tenant {id: $tenant}) SET t.position = t.position - 1', { tenant: client.tenant });
    expect(await runJob(service.core, { tenant: client.tenant, name: 'checkpoint' })).toMatchObject({
      outcome: 'FINDINGS',
    });
  });
});

describe('leases', () => {
  test('a worker that stalled and woke commits nothing', async () => {
    const client = await tenant(ARCHIVING);
    const id = await remember(client, 'The attic key is behind the clock.');
    clock += 200 * DAY;
    const ref = { tenant: client.tenant, name: 'archive' } as const;
    const claims = await Promise.all([1, 2, 3].map(() => claim(service.core, ref, true)));
    expect(claims.filter(Boolean)).toHaveLength(1);

    clock += 60_000;
    const successor = await claim(service.core, ref);
    expect(await runLeased(service.core, claims.find(Boolean)!, {})).toMatchObject({ outcome: 'FAILED', counts: [] });
    expect(await statusOf(client, id)).toBe('ACTIVE');
    await runLeased(service.core, successor!, {});
    expect(await statusOf(client, id)).toBe('ARCHIVED');
    expect((await client.gql('{ jobRuns { nodes { outcome } } }')).nodes).toEqual([
      { outcome: 'SUCCEEDED' },
      { outcome: 'ABANDONED' },
    ]);
  });

  test('a job that fails backs off, then waits until a person asks', async () => {
    const client = await tenant();
    const ref = { tenant: client.tenant, name: 'embedding' } as const;
    embedderDown = true;
    await remember(client, 'The attic key is behind the clock.');
    const pauses: number[] = [];
    await runJob(service.core, ref);
    for (let job; (job = await jobOf(client, 'embedding')).state === 'RETRYING';) {
      expect(await claim(service.core, ref)).toBeNull();
      pauses.push((Date.parse(job.dueAt) - clock) / 1000);
      clock = Date.parse(job.dueAt) + (pauses.length === 1 ? 60_000 : 0);
      await runLeased(service.core, (await claim(service.core, ref))!, {});
    }
    embedderDown = false;
    expect(pauses).toEqual([10, 60, 300, 1800, 7200]);
    await remember(client, 'The boiler is serviced in May.');
    await wakeJobs(service.core);
    expect(await jobOf(client, 'embedding')).toMatchObject({
      state: 'WAITING',
      failures: 6,
      lastRun: { outcome: 'FAILED', error: 'Error' },
    });

    expect(await client.mutate('requestJobRun', { job: 'embedding' }, 'state')).toEqual({ state: 'DUE' });
    await runLeased(service.core, (await claim(service.core, ref))!, {});
    expect(await jobOf(client, 'embedding')).toMatchObject({ state: 'IDLE', failures: 0 });
  });
});

describe('the scheduler', () => {
  // With a keyring of its own, so that the tenants above are none of its business.
  const own = useService({ env: { MEMTRAIL_LOG_LEVEL: 'silent' }, overrides: { now } });

  test('leaves memory as policy says after a year in which one of two workers is killed mid-run', async () => {
    const client = await own.tenant();
    const yaml = `retention: [{ kind: PROCEDURAL, days: 100 }]\ncompression: { afterDays: 30 }\n${ARCHIVING}`;
    await client.mutate('setPolicy', { yaml }, 'hash');
    const keep = (text: string, input = {}) => remember(client, text, { space: 'notes', ...input });
    const used = await remember(client, 'I work at Brightwater Labs.', { space: 'work' });
    const pinned = await keep('The boiler is serviced in May.');
    await client.mutate('pinMemory', { id: pinned }, 'id');
    const expiring = await keep('The launch is called Heron.', { kind: 'PROCEDURAL' });
    await client.mutate(
      'retainMemory',
      { id: await keep('The spare key is at number nine.'), until: inDays(10) },
      'id',
    );
    const held = await keep('The audit is called Plover.', { kind: 'PROCEDURAL' });
    await client.mutate('placeHold', { target: { memory: held }, reason: 'a dispute' }, 'id');
    await talk(client);
    await client.observe({
      space: 'notes',
      messages: Array.from({ length: 30 }, (_, n) => ({ text: `Shelf ${n} holds old maps.`, role: 'ASSISTANT' })),
    });

    // It dies between two batches of archiving: from then on, nothing that it asks of the database happens.
    let killed: () => void;
    const death = new Promise<void>((resolve) => (killed = resolve));
    let [dead, archived] = [false, 0];
    const never = () => new Promise<never>(() => {});
    const { db, ledger } = own.core;
    const mortal = createScheduler({
      ...own.core,
      db: {
        ...db,
        run: (query, params) => (dead ? never() : db.run(query, params)),
        transact: (work) => (dead ? never() : db.transact(work)),
      },
      ledger: {
        ...ledger,
        commit(scope, command) {
          if (scope.actor === 'worker:archive' && ++archived === 2) dead = true;
          return dead ? (killed(), never()) : ledger.commit(scope, command);
        },
      },
    });
    const survivor = createScheduler(unwatched(own.core));

    let late = '';
    for (let month = 2; month <= 12; month += 2) {
      clock += 61 * DAY;
      await client.recall('Where do I work?', { spaces: ['work'] });
      if (month === 8) late = await keep('The gutters were cleared in August.');
      // In the month when much is due to be archived, the one that will die goes first.
      const first = Promise.race([mortal.drain(), death]);
      if (month === 6) await first;
      await Promise.all([first, survivor.drain()]);
    }
    expect(dead).toBe(true);

    const statuses = await Promise.all([used, pinned, expiring, held, late].map((id) => statusOf(client, id)));
    expect(statuses).toEqual(['ACTIVE', 'ACTIVE', 'FORGOTTEN', 'ARCHIVED', 'ACTIVE']);
    const active = await own.cypher(
      `MATCH (m:Record {tenant: $tenant}) WHERE m.serial > 0 AND m.status = 'ACTIVE' RETURN m.id AS id, m.decayed AS decayed ORDER BY m.serial`,
      { tenant: client.tenant },
    );
    expect(active).toEqual([
      { id: used, decayed: false },
      { id: pinned, decayed: false },
      { id: late, decayed: true },
    ]);
    expect(await client.facts({ status: ['FORGOTTEN'] })).toHaveLength(2);
    expect(await derived(client, 'From a conversation', ['ARCHIVED'])).toHaveLength(1);
    const once = (await client.events({ types: ['memory.archived'] })).map(({ memories }) => memories.nodes[0].id);
    expect(new Set(once).size).toBe(once.length);
    expect(await verify(client)).toEqual(SOUND);

    const { nodes } = await client.gql('{ jobRuns(first: 1000) { nodes { job outcome } } }');
    expect(nodes).toContainEqual({ job: 'archive', outcome: 'ABANDONED' });
    expect(nodes.filter(({ outcome }) => outcome === 'FAILED' || outcome === 'FINDINGS')).toEqual([]);
    expect((await client.gql('{ jobs { failures } }')).map(({ failures }) => failures)).toEqual(JOB_NAMES.map(() => 0));
  }, 240_000);

  test('asks two things and writes nothing while idle, and sees no other keyring’s tenants', async () => {
    const asked: string[] = [];
    const { db } = own.core;
    const scheduler = createScheduler({
      ...own.core,
      db: {
        ...db,
        run: (query, params) => (asked.push(query.name), db.run(query, params)),
        transact: (work) => (asked.push('write'), db.transact(work)),
      },
    });
    await scheduler.drain();
    asked.length = 0;
    await scheduler.drain();
    expect(asked).toEqual(['jobs/moved', 'jobs/due']);
    expect(await dueJobs(service.core, 1)).toHaveLength(1);
  });

  test('makes missing vectors at once after a start, and forgets an erased tenant', async () => {
    const [client, doomed] = [await own.tenant(), await own.tenant()];
    const id = await remember(client, 'The attic key is behind the clock.');
    await runJob(own.core, { tenant: doomed.tenant, name: 'decay' });
    await own.cypher('MATCH (m:Record {id: $id}) SET m.unembedded = m.tenant REMOVE m.embedding', { id });
    await own.cypher('MATCH (t:Tenant {id: $tenant}) DELETE t', { tenant: doomed.tenant });
    clock += 1;
    await createScheduler(own.core).drain();
    expect(await own.cypher('MATCH (m:Record {id: $id}) RETURN m.unembedded AS waits', { id })).toEqual([
      { waits: null },
    ]);
    expect(
      await own.cypher('MATCH (n:Job|JobRun|Lease|Schedule {tenant: $tenant}) RETURN n', { tenant: doomed.tenant }),
    ).toEqual([]);
  });
});
