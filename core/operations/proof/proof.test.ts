import { createPublicKey, generateKeyPairSync, verify as verifySignature } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { linesOf, writeWhole } from '../../../local/ledger-files.ts';
import { verifyFile } from '../../../local/verify-file.ts';
import { clientFor, type TestClient } from '../../../testing/client.ts';
import { dumpOf, putBack, type Snapshot, snapshotOf, startAgain, unwatched } from '../../../testing/ledger.ts';
import { scratchFolders } from '../../../testing/scratch.ts';
import { useService } from '../../../testing/service.ts';
import { canonicalJson } from '../../base/ids.ts';
import { trustedScope } from '../../base/scope.ts';
import { recordConsent } from '../../commands/consent.ts';
import { forget } from '../../commands/erasure/forget.ts';
import { openKeyring } from '../../ledger/keyring.ts';
import { readHead } from '../../ledger/read.ts';
import { parseReceipt, receiptProblems } from '../../queries/proof/receipt-format.ts';
import { positionAt, replay } from '../../queries/proof/replay.ts';
import { inspectBackup, restoreBackup, writeLedger } from '../backup/index.ts';
import { rebuild } from './rebuild.ts';
import { acceptLedger } from './recover.ts';
import { reindex } from './reindex.ts';

const service = useService({ env: { MEMTRAIL_LOG_LEVEL: 'error', MEMTRAIL_WORKERS: 'off' } });
const folder = scratchFolders();
const RUNS = Number(process.env.MEMTRAIL_TEST_RUNS ?? 8);

type Tenant = TestClient & { tenant: string };

const verify = (client: TestClient, checkpoint?: string) =>
  client.gql('query ($checkpoint: String) { verifyLedger(checkpoint: $checkpoint) { ok size checkpoint problems } }', {
    checkpoint,
  });
const problemsOf = async (client: TestClient, checkpoint?: string) => (await verify(client, checkpoint)).problems;
const factAbout = async (client: TestClient, word: string) =>
  (await client.facts()).find(({ text }) => text.includes(word));
const stored = async ({ tenant }: Tenant) => (await dumpOf(service.core, tenant)).join('\n');
const stagesOf = (receipt: string) =>
  Object.fromEntries(parseReceipt(receipt).stages.map(({ stage, gone }) => [stage, gone]));

/** Facts, a change of mind, a held fact, a second space, a recall and an erasure. */
async function lived(): Promise<Tenant> {
  const client = await service.tenant();
  await client.say('I live in Lisbon. I work at Acme. My dog is called Biscuit.', { externalId: 'first' });
  await client.say('I moved to Porto. I have diabetes.');
  await client.say('I work at Initech.', { space: 'other' });
  await client.recall('Where do I live?');
  await client.forget({ memories: [(await factAbout(client, 'Biscuit')).id] });
  return client;
}

async function written(tenant: string, payloads: 'none' | 'plain' | 'encrypted'): Promise<string> {
  const file = join(folder(), 'ledger');
  await writeWhole(file, writeLedger(service.core, tenant, payloads), payloads === 'encrypted');
  return file;
}

async function restore(file: string) {
  const lines = () => linesOf(file);
  const tenants = await inspectBackup(service.core, lines);
  return restoreBackup(
    service.core,
    lines,
    tenants.flatMap(({ id, erased }) => (erased ? [] : [id])),
  );
}

async function textOf(file: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of linesOf(file)) lines.push(line);
  return lines;
}

describe('tampering', () => {
  let client: Tenant;
  let sound: Snapshot;
  let graph: string[];
  let ids: Record<string, string>;
  const run = (text: string, params = {}) => service.cypher(text, { tenant: client.tenant, ...ids, ...params });
  const EVENT = 'MATCH (e:Event {tenant: $tenant, position: $position})';
  const FACT = 'MATCH (m:Record {id: $fact})';
  const mend = () => putBack(service.core, client.tenant, sound);

  beforeAll(async () => {
    client = await lived();
    sound = await snapshotOf(service.core, client.tenant);
    graph = await dumpOf(service.core, client.tenant);
    const [erased] = await client.memories({ status: ['FORGOTTEN'] });
    ids = {
      fact: (await factAbout(client, 'Acme')).id,
      other: (await factAbout(client, 'Initech')).id,
      erased: erased.id,
    };
    expect(await verify(client)).toMatchObject({ ok: true, size: sound.length, problems: [] });
  }, 120_000);

  test.each([
    ['a changed text', `${FACT} SET m.text = 'Works at Globex.'`, /differs in `text`/],
    ['a changed status', `${FACT} SET m.status = 'ARCHIVED'`, /differs in `status`/],
    ['a change that claims a later event', `${FACT} SET m.text = 'x', m.position = 1000000`, /does not account for/],
    ['an added property', `${FACT} SET m.note = 'x'`, /an added property/],
    ['a lost label', `${FACT} REMOVE m:Memory SET m:Entity`, /its labels/],
    ['a changed triple', `${FACT} MATCH (m)-[:STATES]->(t) SET t.object = 'Globex'`, /its triples/],
    ['a removed link', `${FACT} MATCH (m)-[link:DERIVED_FROM]->() DELETE link`, /its relationships/],
    ['an added link', `${FACT} MATCH (o:Record {id: $other}) CREATE (m)-[:SUPERSEDED_BY]->(o)`, /its relationships/],
    ['a forged count of recalls', `${FACT} SET m.recalls = 99`, /count of recalls/],
    [
      'a forged memory',
      `${FACT} CREATE (n:Record:Memory) SET n = m {.*, id: 'forged' + $fact}`,
      /forged\w+, that the ledger/,
    ],
    [
      'a hidden recall',
      `MATCH (e:Event {tenant: $tenant, type: 'recall.served'})-[link:SHOWED]->() WHERE e.position > 0 DELETE link`,
      /Event \d+ differs .* relationships/,
    ],
    [
      'a changed actor',
      `MATCH (e:Event {tenant: $tenant, position: 4}) SET e.actor = 'x'`,
      /Event 4 differs .* `actor`/,
    ],
  ])('%s in the graph is caught, and a rebuild mends it exactly', async (_, cypher, problem) => {
    await run(cypher);
    expect(await verify(client)).toMatchObject({
      ok: false,
      checkpoint: null,
      problems: expect.arrayContaining([expect.stringMatching(problem)]),
    });
    await rebuild(service.core, client.tenant);
    expect(await dumpOf(service.core, client.tenant)).toEqual(graph);
  });

  test('a deleted graph is caught, and a rebuild makes it again, vectors too', async () => {
    await run(`MATCH (r:Record {tenant: $tenant}) WHERE r.serial > 0 AND NOT r:Key
      OPTIONAL MATCH (r)-[:STATES]->(t) DETACH DELETE t, r`);
    expect(await problemsOf(client)).toContainEqual(expect.stringContaining(`${ids.fact} is missing from the graph`));
    await rebuild(service.core, client.tenant);
    expect(await dumpOf(service.core, client.tenant)).toEqual(graph);
  });

  test('a key for one space learns of another’s fault only that there is one', async () => {
    const limited = clientFor(service.url, await client.newKey(['AUDIT'], { spaces: ['main'] }));
    sound = await snapshotOf(service.core, client.tenant);
    await run(`MATCH (m:Record {id: $other}) SET m.text = 'x'`);
    expect(await problemsOf(limited)).toEqual(['There is a problem outside the spaces of this credential.']);
    await mend();
  });

  test.each([
    ['changed', `MATCH (p:Payload {record: $fact}) SET p.body = replace(p.body, 'Acme', 'Globex')`, /was changed/],
    ['deleted', 'MATCH (p:Payload {record: $fact}) DELETE p', /is missing/],
    ['emptied', 'MATCH (p:Payload {record: $fact}) SET p.body = null, p.salt = null', /without an erasure/],
    [
      'blamed on another’s erasure',
      'MATCH (p:Payload {record: $fact}), (q:Payload {record: $erased}) SET p.body = null, p.salt = null, p.erasedBy = q.erasedBy',
      /without an erasure/,
    ],
    [
      'brought back',
      `MATCH (p:Payload {record: $erased}) SET p.body = '{}', p.salt = '00', p.erasedBy = null`,
      /should have been destroyed/,
    ],
  ])('a payload that is %s is caught, and no rebuild builds on it', async (_, cypher, problem) => {
    await run(cypher);
    expect(await problemsOf(client)).toContainEqual(expect.stringMatching(problem));
    await expect(rebuild(service.core, client.tenant)).rejects.toThrow(/fails verification/);
    await mend();
  });

  test(
    'any event that is changed, deleted, moved, cut off or rewritten is caught and located',
    async () => {
      const ways: ((position: number) => Promise<string | RegExp>)[] = [
        async (position) => {
          await run(`${EVENT} SET e.envelope = replace(e.envelope, '"actor":"', '"actor":"x')`, { position });
          return `Event ${position} was changed.`;
        },
        async (position) => {
          await run(`${EVENT} DETACH DELETE e`, { position });
          return `Event ${position} is missing.`;
        },
        async (position) => {
          await run(
            `${EVENT} MATCH (f:Event {tenant: $tenant, position: $position + 1})
          WITH e, f, e.envelope AS text, e.hash AS hash
          SET e.envelope = f.envelope, e.hash = f.hash SET f.envelope = text, f.hash = hash`,
            { position },
          );
          return `Event ${position + 1} was moved to ${position}.`;
        },
        async (position) => {
          await putBack(service.core, client.tenant, sound.slice(0, position));
          return `The ledger ends at event ${position}, but`;
        },
        async (position) => {
          const { envelope, payloads } = sound[position - 1]!;
          await putBack(
            service.core,
            client.tenant,
            sound.with(position - 1, { envelope: { ...envelope, actor: 'x' }, payloads }),
          );
          const [, from, to] = /rewritten between events (\d+) and (\d+)/.exec((await problemsOf(client))[0]) ?? [];
          expect([Number(from) <= position, position <= Number(to)]).toEqual([true, true]);
          return 'rewritten';
        },
      ];
      const positions = fc.integer({ min: 3, max: sound.length - 1 });
      await fc.assert(
        fc.asyncProperty(fc.nat(ways.length - 1), positions, async (way, position) => {
          const problem = await ways[way]!(position);
          expect((await problemsOf(client))[0]).toMatch(problem);
          await mend();
        }),
        { seed: 6, numRuns: RUNS, endOnFailure: true, examples: ways.map((_, way): [number, number] => [way, 7]) },
      );
      expect(await problemsOf(client)).toEqual([]);
    },
    60_000 + RUNS * 5_000,
  );

  test('a checkpoint kept elsewhere catches a cut even when the keys folder has lost its own', async () => {
    const { checkpoint } = await verify(client);
    expect(await problemsOf(client, `\ufeff${JSON.stringify(JSON.parse(checkpoint), null, 2)}\r\n`)).toEqual([]);
    expect(await problemsOf(client, checkpoint.replace(/"size":\d+/, '"size":1'))).toEqual([
      expect.stringMatching(/changed after/),
    ]);
    expect(await problemsOf(await service.tenant(), checkpoint)).toEqual([expect.stringMatching(/another tenant/)]);
    await expect(verify(client, 'nonsense')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });

    await putBack(service.core, client.tenant, sound.slice(0, -1));
    await rm(join(service.keysDir, 'tenants', client.tenant, 'checkpoints'), { recursive: true });
    expect(await problemsOf(client, checkpoint)).toEqual([expect.stringMatching(/cut off/)]);
  });
});

describe('while writes go on', () => {
  test('processes that commit and lock at once keep one unbroken chain', async () => {
    const client = await service.tenant();
    const [scope, start] = [trustedScope(client.tenant, 'operator'), await client.position()];
    const processes = [0, 1, 2].map(async () => {
      const { ledger } = unwatched(service.core);
      for (let round = 0; round < 10; round++) {
        await ledger.commit(scope, async () => ({ events: [{ type: 'backup.made', space: null }] }));
        await ledger.commit(scope, async () => ({ events: [] }));
      }
    });
    await Promise.all(processes);
    expect(await verify(client)).toMatchObject({ problems: [], size: start + 30 });
  });

  test('verifying, rebuilding and backing up find nothing wrong and lose nothing', async () => {
    const client = await service.tenant();
    let writing = true;
    const writers = [0, 1].map(async (writer) => {
      for (let round = 0; writing; round++) {
        const [{ memory }] = await client.remember(`Writer ${writer} keeps parcel ${round} in Oslo.`);
        await client.recall('parcel');
        await client.forget({ memories: [memory.id] });
      }
    });
    let file: string;
    try {
      for (let round = 0; round < 4; round++) {
        expect(await problemsOf(client)).toEqual([]);
        await rebuild(service.core, client.tenant);
      }
      file = await written(client.tenant, 'encrypted');
    } finally {
      writing = false;
      await Promise.all(writers);
    }
    expect(await problemsOf(client)).toEqual([]);
    await restore(file);
    expect(await stored(client)).not.toContain('parcel');
  });
});

describe('a receipt', () => {
  test('verifies with the public key alone, holds no content, and fails if any member is changed', async () => {
    const client = await service.tenant();
    const [{ memory }] = await client.remember('My dog is called Biscuit.');
    const { id, receipt } = await client.forget({ memories: [memory.id] });
    const { pem } = await client.gql('{ publicKey { pem } }');
    expect(pem).toBe(await readFile(join(service.keysDir, 'public.pem'), 'utf8'));
    expect(receipt).not.toMatch(/Biscuit|asked to|"main"/);
    expect(stagesOf(receipt)).toEqual({ graph: true, payloads: true, indexes: true, storeFiles: false, backups: true });

    const key = createPublicKey(pem);
    const parsed = parseReceipt(receipt);
    const { signature, ...signed } = parsed;
    expect(verifySignature(null, Buffer.from(canonicalJson(signed)), key, Buffer.from(signature, 'hex'))).toBe(true);
    expect([parsed.erasure, receiptProblems(parsed, key)]).toEqual([id, []]);
    for (const member of Object.keys(parsed))
      expect(receiptProblems({ ...parsed, [member]: 'x' }, key)).toHaveLength(1);
    expect(receiptProblems(parsed, generateKeyPairSync('ed25519').publicKey)).toEqual([
      expect.stringMatching(/another key/),
    ]);
  });
});

describe('a database that went back in time', () => {
  test('is noticed on start, erases again, and fails verification until the operator accepts it', async () => {
    const client = await lived();
    const spare = await client.mutate('createKey', { name: 'spare', permissions: ['AUDIT'] }, 'id secret');
    const earlier = await snapshotOf(service.core, client.tenant);
    await client.mutate('revokeKey', { id: spare.id }, 'id');
    await client.decide((await client.reviews())[0].id, false);
    const { id } = await client.forget({ memories: [(await factAbout(client, 'Acme')).id] });
    await client.say('I play the theremin.', { externalId: 'later' });
    await client.forget({ memories: [(await factAbout(client, 'theremin')).id] });
    // This process dies between its commit and the list; the next start makes up for that.
    await forget(unwatched(service.core), trustedScope(client.tenant, 'operator'), {
      target: { space: 'other' },
      reason: 'asked to',
    });
    expect((await startAgain(service.core)).filter((line) => line.startsWith(client.tenant))).toEqual([]);
    const list = await readFile(join(service.keysDir, 'tenants', client.tenant, 'erasures.jsonl'), 'utf8');
    expect(list).not.toMatch(/Acme|Initech|theremin|diabetes|later|asked to/);

    await putBack(service.core, client.tenant, earlier);
    expect(await stored(client)).toMatch(/Acme/);
    expect(await startAgain(service.core)).toContainEqual(expect.stringMatching(`${client.tenant} .*back in time`));
    expect(await stored(client)).not.toMatch(/Acme|Initech|diabetes/);
    expect(await factAbout(client, 'Porto')).toBeDefined();
    await expect(clientFor(service.url, spare.secret).position()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await client.gql(`{ erasure(id: "${id}") { receipt } }`)).toEqual({ receipt: expect.stringContaining(id) });
    await client.say('I play the theremin.', { externalId: 'later' });
    expect(await stored(client)).not.toMatch(/theremin/);

    await client.say('I work at Hooli.', { space: 'other' });
    const position = await client.position();
    await startAgain(service.core);
    expect(await client.position()).toBe(position);
    expect(await problemsOf(client)).toEqual([expect.stringMatching(/rewritten|cut off/)]);
    await acceptLedger(service.core, client.tenant);
    expect(await problemsOf(client)).toEqual([]);
  });
});

describe('a backup', () => {
  test('holds no readable content, and restores all but what was erased since', async () => {
    const client = await lived();
    const before = await client.memories();
    const file = await written(client.tenant, 'encrypted');
    expect((await textOf(file)).join()).not.toMatch(/Lisbon|Acme|Initech/);
    await restore(file);
    expect(await client.memories()).toEqual(before);

    const { receipt } = await client.forget({ memories: [(await factAbout(client, 'Acme')).id] });
    expect(stagesOf(receipt).backups).toBe(false);
    await client.say('I like jazz.');
    await restore(file);
    expect(await stored(client)).not.toMatch(/Acme|jazz|Biscuit/);
    expect((await client.recall('Where do I live?')).context).toContain('Porto');
    expect(await problemsOf(client)).toEqual([]);
  });

  test('never loosens: withdrawn consent, legal holds, the policy and a key’s rotation outlive it', async () => {
    const client = await lived();
    const consent = (name, space, purpose) => client.mutate(name, { space, purpose, category: 'health' }, 'state');
    const hold = (target, reason) => client.mutate('placeHold', { target, reason }, 'id');
    const terms = () =>
      Promise.all([
        client.gql('{ policy { hash yaml } }'),
        client.gql('{ holds { nodes { id space reason placedAt placedBy liftedAt memory { id } } } }'),
        ...['main', 'later'].map((space) =>
          client.gql(`{ consents(space: "${space}") { nodes { purpose category state } } }`),
        ),
      ]);
    await client.decide((await client.reviews())[0].id, true);
    await consent('grantConsent', 'main', 'care');
    const lifted = await hold({ space: 'other' }, 'Smith v Jones');
    const spare = await client.mutate('createKey', { name: 'spare', permissions: ['AUDIT'] }, 'id secret');
    const file = await written(client.tenant, 'encrypted');

    await consent('withdrawConsent', 'main', 'care');
    await consent('withdrawConsent', 'later', 'marketing');
    await consent('withdrawConsent', 'gone', 'marketing');
    await client.forget({ space: 'gone' });
    await client.mutate('liftHold', { id: lifted.id }, 'id');
    const porto = await factAbout(client, 'Porto');
    await hold({ memory: porto.id }, 'Doe v Roe');
    await client.mutate('setPolicy', { yaml: 'categories: { email: block }' }, 'hash');
    await client.mutate('rotateKey', { id: spare.id, graceSeconds: 0 }, 'id');
    const before = await terms();
    const kept = join(service.keysDir, 'tenants', client.tenant);
    const files = ['erasures.jsonl', ...(await readdir(join(kept, 'terms'))).map((name) => join('terms', name))];
    for (const name of files) expect(await readFile(join(kept, name), 'utf8')).not.toMatch(/marketing|Doe v|email:/);

    for (const time of ['first', 'second']) {
      await restore(file);
      expect([time, await terms()]).toEqual([time, before]);
      expect((await client.recall('Do I have diabetes?')).context).not.toContain('diabetes');
      expect(await client.say('I have asthma', { space: 'later' })).toMatchObject([{ action: 'BLOCK' }]);
      expect((await client.say('Write to jo@example.org')).map(({ rule }) => rule)).toContain('categories.email');
      await expect(clientFor(service.url, spare.secret).position()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
      expect(await client.gql('{ spaces { nodes { name } } }')).toEqual({
        nodes: ['main', 'other', 'later'].map((name) => ({ name })),
      });
      expect(await problemsOf(client)).toEqual([]);
    }
    await client.forget({ memories: [porto.id] }).catch(({ code }) => expect(code).toBe('LEGAL_HOLD'));
    expect(await stored(client)).toMatch(/Porto/);
  });

  test('keeps a withdrawal that was made before such things were listed', async () => {
    const client = await lived();
    const file = await written(client.tenant, 'encrypted');
    const scope = trustedScope(client.tenant, 'operator');
    await recordConsent(unwatched(service.core), scope, { space: 'main', purpose: 'care' }, 'WITHDRAWN');
    const { position, hash } = await readHead(service.core.db, scope);
    await writeFile(join(service.keysDir, 'tenants', client.tenant, 'listed.json'), JSON.stringify({ position, hash }));
    await startAgain(service.core);
    await restore(file);
    expect((await client.recall('Where do I live?')).items).toEqual([]);
  });

  test('loses a space with its key, even where the list of erasures is lost', async () => {
    const client = await lived();
    const file = await written(client.tenant, 'encrypted');
    expect(stagesOf((await client.forget({ space: 'main' })).receipt).backups).toBe(true);
    for (const listIsLost of [false, true]) {
      if (listIsLost) await rm(join(service.keysDir, 'tenants', client.tenant, 'erasures.jsonl'));
      await restore(file);
      expect(await stored(client)).not.toMatch(/Lisbon|Acme|Porto|diabetes/);
      expect((await client.memories()).map(({ space }) => space)).toEqual(['other', 'other']);
      expect(await problemsOf(client)).toEqual([]);
    }
    await client.say('I like jazz.');
    await restore(await written(client.tenant, 'encrypted'));
    expect(await factAbout(client, 'jazz')).toBeDefined();
  });

  test('is refused, before anything changes, if it is damaged or its keys are not here', async () => {
    const { tenant } = await service.tenant();
    const file = await written(tenant, 'encrypted');
    const [lines, bytes] = [await textOf(file), await readFile(file)];
    const inspect = (keyring = service.core.keyring) => inspectBackup({ keyring }, () => linesOf(file));
    expect(await inspect()).toMatchObject([{ id: tenant, name: 'test' }]);
    await expect(inspect(await openKeyring(folder()))).rejects.toThrow(/another keys folder/);
    await expect(inspect({ ...service.core.keyring, dir: folder() })).rejects.toThrow(/older than the backup/);
    await writeFile(file, bytes.subarray(0, -20));
    await expect(inspect()).rejects.toThrow(/cut off/);
    await writeFile(file, lines.join('\n').replace('"cipher":"', '"cipher":"AAAA'));
    await expect(inspect()).rejects.toThrow(/damaged/);
  });
});

describe('an exported ledger', () => {
  test('verifies offline, however its lines end, and fails once it is changed', async () => {
    const client = await lived();
    const { checkpoint } = await verify(client);
    expect((await textOf(await written(client.tenant, 'none'))).join()).not.toMatch(/Lisbon|Acme/);
    const file = await written(client.tenant, 'plain');
    const lines = await textOf(file);
    expect(lines.join()).not.toContain('Biscuit');
    async function check(changed: string[], kept?: string) {
      await writeFile(file, `\ufeff${changed.join('\r\n')}\r\n\r\n`);
      return (await verifyFile(file, service.core.keyring.publicKey, kept)).problems.join(' ');
    }
    expect(await check(lines, checkpoint)).toBe('');
    expect(await check(lines, (await verify(client)).checkpoint)).toBe('');
    await client.say('I like jazz.');
    expect(await check(lines, (await verify(client)).checkpoint)).toMatch(/cut off/);
    expect(await check(lines.map((line) => line.replaceAll('Acme', 'Globex')))).toMatch(
      /payload of event \d+ was changed/,
    );
    expect(await check(lines.toSpliced(5, 1))).toMatch(/^Event 5 is missing/);
    expect(await check(lines.with(5, lines[6]!).with(6, lines[5]!))).toMatch(/out of order/);
    expect(await check(lines.with(5, lines[5]!.replace('"at\\":\\"2', '"at\\":\\"1')))).toMatch(
      /^Event 6 does not follow event 5/,
    );
    expect(await check(lines.toSpliced(-2, 1))).toMatch(/its seal has/);
    expect(await check(lines.slice(0, -1))).toMatch(/without its seal/);
  });
});

describe('replay', () => {
  test('shows what stood at each point, never an erased word, and writes nothing', async () => {
    const client = await service.tenant();
    const scope = trustedScope(client.tenant, 'operator');
    await client.say('I live in Lisbon. My dog is called Biscuit.');
    const [then, time] = [await client.position(), new Date().toISOString()];
    await client.say('I moved to Porto.');
    await client.forget({ memories: [(await factAbout(client, 'Biscuit')).id] });
    const now = await client.position();
    expect([await positionAt(service.core, scope, time), await positionAt(service.core, scope, '2000')]).toEqual([
      then,
      0,
    ]);

    const facts = [];
    for await (const { verbatim, standings } of replay(service.core, scope, [then, now])) {
      expect(JSON.stringify(standings)).not.toContain('Biscuit');
      if (!verbatim) facts.push(standings.map((standing) => standing && `${standing.status} ${standing.text}`));
    }
    expect(facts).toEqual([
      [expect.stringMatching(/^ACTIVE .*Lisbon/), expect.stringMatching(/^SUPERSEDED .*Lisbon/)],
      ['ACTIVE null', 'FORGOTTEN null'],
      [null, expect.stringMatching(/^ACTIVE .*Porto/)],
    ]);
    expect(await client.position()).toBe(now);
  });
});

describe('reindexing', () => {
  test('goes on after an interruption without making a vector twice', async () => {
    const core = { ...unwatched({ ...service.core, keyring: await openKeyring(folder()) }) };
    const clients = [await service.tenant(), await service.tenant()];
    for (const client of clients) {
      await client.remember('I like jazz.');
      await service.cypher('MATCH (t:Tenant {id: $id}) SET t.keyring = $keyring', {
        id: client.tenant,
        keyring: core.keyring.id,
      });
    }
    const before = await Promise.all(clients.map(stored));
    let calls = 0;
    const embedTexts: typeof core.embedder.embedTexts = (...args) =>
      ++calls === 2 ? Promise.reject(new Error('down')) : service.core.embedder.embedTexts(...args);
    core.embedder = { ...core.embedder, embedTexts };
    await expect(reindex(core, () => {})).rejects.toThrow('down');
    expect(await reindex(core, () => {})).toEqual({ tenants: 2, embedded: 1 });
    expect(await Promise.all(clients.map(stored))).toEqual(before);
  });
});

describe('erasing a tenant', () => {
  const eraseTenant = (key: string, tenant: string) =>
    clientFor(service.url, key).mutate('eraseTenant', { tenant }, 'count receipt');

  test('is the operator’s alone, leaves a receipt and nothing else, and is not undone by a backup or an old database', async () => {
    const [client, neighbour] = [await lived(), await service.tenant()];
    const { tenant } = client;
    const [file, earlier] = [await written(tenant, 'encrypted'), await snapshotOf(service.core, tenant)];
    await expect(eraseTenant(client.key, tenant)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await expect(eraseTenant(service.operatorKey, 'test')).rejects.toMatchObject({ code: 'NOT_FOUND' });
    const hold = await client.mutate('placeHold', { target: { space: 'main' }, reason: 'a dispute' }, 'id');
    await expect(eraseTenant(service.operatorKey, tenant)).rejects.toMatchObject({ code: 'LEGAL_HOLD' });
    await client.mutate('liftHold', { id: hold.id }, 'id');

    const erased = await eraseTenant(service.operatorKey, tenant);
    expect(receiptProblems(parseReceipt(erased.receipt), service.core.keyring.publicKey)).toEqual([]);
    expect(await eraseTenant(service.operatorKey, tenant)).toEqual(erased);
    await expect(client.position()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await readdir(join(service.keysDir, 'tenants', tenant))).toEqual(['erased.json']);
    expect(await restore(file)).toEqual([]);
    expect(await stored(client)).toBe('');

    await putBack(service.core, tenant, earlier);
    await startAgain(service.core);
    expect(
      await service.cypher('MATCH (n:Tenant|ClosedTenant|Triple) WHERE $tenant IN [n.id, n.tenant] RETURN n', {
        tenant,
      }),
    ).toEqual([]);
    expect(await stored(client)).toBe('');
    expect(await problemsOf(neighbour)).toEqual([]);
  });
});
