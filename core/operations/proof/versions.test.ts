import { describe, expect, test } from '@jest/globals';
import { dumpOf, snapshotOf } from '../../../testing/ledger.ts';
import { useService } from '../../../testing/service.ts';
import { FORMAT_VERSION } from '../../ledger/format.ts';
import { PROJECTION_VERSION } from '../../ledger/graph.ts';
import { leafHash } from '../../ledger/merkle.ts';
import { drawnUpTo } from '../../ledger/project.ts';
import { inspectBackup, writeLedger } from '../backup/index.ts';
import { redrawAll } from './keep-drawn.ts';
import { rebuild, redrawNext } from './rebuild.ts';

const service = useService();
const verify = (api) => api.gql('{ verifyLedger { problems graphCompared } }');
const dump = ({ tenant }) => dumpOf(service.core, tenant);
const setHead = ({ tenant }, values) =>
  service.cypher('MATCH (t:Tenant {id: $tenant}) SET t += $values', { tenant, values });

async function lived() {
  const api = await service.tenant();
  await api.say('I live in Lisbon. I work at Acme. My dog is called Biscuit.');
  await api.recall('Where do I live?');
  await api.say('I moved to Porto. I have diabetes.');
  await api.forget({ memories: (await api.facts({ contains: 'Biscuit' })).map(({ id }) => id) });
  return api;
}

/** Gives the memories other terms, labels, properties and relationships, and the facts other vectors. */
async function drawOtherwise({ tenant }, after = 0) {
  await service.cypher(
    `MATCH (m:Record {tenant: $tenant}) WHERE m.serial > 0 AND m.terms IS NOT NULL AND m.position > $after
     SET m:Older, m.terms = m.terms + ' older', m.older = true
     CREATE (m)-[:OLDER]->(m)
     FILTER NOT m.verbatim
     SET m.embeds = 'older'
     CALL db.create.setNodeVectorProperty(m, 'embedding', reverse(m.embedding))`,
    { tenant, after },
  );
}

/** Lets a server look once for what it must redraw, and gives what it said and embedded. */
async function sweep() {
  const [said, embedded] = [[], []];
  const { embedder } = service.core;
  const embedTexts = (texts) => (embedded.push(...texts), embedder.embedTexts(texts));
  const note = (_, message) => said.push(message);
  await redrawAll(
    { ...service.core, embedder: { ...embedder, embedTexts } },
    { log: { warn: note, error: note }, progress: (line) => said.push(line), signal: new AbortController().signal },
  );
  return { said, embedded };
}

describe('a graph that an older version drew', () => {
  test('raises no alarm, and is redrawn with only those vectors whose text has changed', async () => {
    const api = await lived();
    const before = await dump(api);
    await drawOtherwise(api);
    await setHead(api, { projection: null, drawnTo: null });
    expect(await verify(api)).toEqual({ problems: [], graphCompared: false });

    const { said, embedded } = await sweep();
    expect(said).toEqual([`Redrew tenant ${api.tenant}`]);
    const facts = await api.facts({ status: ['ACTIVE', 'SUPERSEDED', 'PENDING'] });
    expect(embedded.sort()).toEqual(facts.map(({ text }) => text).sort());
    expect(await dump(api)).toEqual(before);
    expect(await verify(api)).toEqual({ problems: [], graphCompared: true });
    expect(await sweep()).toEqual({ said: [], embedded: [] });
  });

  test('is recalled, written and erased between the steps of a redraw, which another process finishes', async () => {
    const api = await lived();
    await drawOtherwise(api);
    await setHead(api, { projection: PROJECTION_VERSION - 1 });
    const steps = [
      async () => expect((await api.recall('Acme')).context).toContain('Acme'),
      () => api.say('I moved to Faro.'),
      async () => api.forget({ memories: (await api.facts({ contains: 'Acme' })).map(({ id }) => id) }),
    ];
    for (const [index, step] of steps.entries()) {
      expect((await redrawNext(service.core.db, api.tenant, 4)).drawn).toBe(4 * (index + 1));
      await step();
      expect(await verify(api)).toEqual({ problems: [], graphCompared: false });
    }
    await sweep();
    expect(await verify(api)).toEqual({ problems: [], graphCompared: true });
    const redrawn = await dump(api);
    expect(redrawn.join()).not.toMatch(/Acme|"older"/i);
    await rebuild(service.core, api.tenant);
    expect(await dump(api)).toEqual(redrawn);
  });

  test('is redrawn where an older server went on committing', async () => {
    const api = await lived();
    const drawnTo = await api.position();
    await api.say('I play the oboe.');
    await drawOtherwise(api, drawnTo);
    await setHead(api, { drawnTo });
    await api.say('I like figs.', { space: 'other' });
    expect(await drawnUpTo(service.core.db, api.tenant)).toBe(drawnTo);
    await sweep();
    expect(await verify(api)).toEqual({ problems: [], graphCompared: true });
  });

  test('is left as it is while the ledger is damaged, which verification still reports', async () => {
    const api = await lived();
    await setHead(api, { projection: null });
    await service.cypher(
      "MATCH (p:Payload {tenant: $tenant}) WHERE p.position > 0 AND p.body CONTAINS 'Porto' SET p.body = null",
      { tenant: api.tenant },
    );
    const before = await dump(api);
    expect((await sweep()).said).toEqual([expect.stringContaining('the ledger is damaged')]);
    expect(await dump(api)).toEqual(before);
    expect((await verify(api)).problems[0]).toContain('is gone without an erasure');
    await setHead(api, { keyring: null });
  });
});

describe('what a newer version stored', () => {
  test('is not drawn back, except by a rebuild', async () => {
    const api = await lived();
    await drawOtherwise(api);
    await setHead(api, { projection: PROJECTION_VERSION + 1 });
    expect((await sweep()).said).toEqual([]);
    expect(await verify(api)).toEqual({ problems: [], graphCompared: false });
    await rebuild(service.core, api.tenant);
    expect(await verify(api)).toEqual({ problems: [], graphCompared: true });
  });

  test('is refused in a newer format: in a database and in a backup', async () => {
    const api = await service.tenant();
    const newer = (text) => text.replace(/(version\\?":)\d+\}/, `$1${FORMAT_VERSION + 1}}`);
    const refusal = { code: 'CONFLICT', message: expect.stringContaining('A newer Memtrail wrote this ledger') };
    let backup = '';
    for await (const text of writeLedger(service.core, api.tenant, 'encrypted')) backup += text;
    const lines = async function* () {
      yield* newer(backup).trim().split('\n');
    };
    await expect(inspectBackup(service.core, lines)).rejects.toMatchObject(refusal);

    const envelope = newer(JSON.stringify((await snapshotOf(service.core, api.tenant))[0].envelope));
    const rewrite = (values) =>
      service.cypher('MATCH (e:Event {tenant: $tenant, position: 1}) SET e += $values', { tenant: api.tenant, values });
    await rewrite({ envelope });
    expect((await verify(api)).problems).toEqual(['Event 1 was changed.']);
    await rewrite({ hash: leafHash(envelope) });
    await expect(verify(api)).rejects.toMatchObject(refusal);
    await expect(api.events()).rejects.toMatchObject(refusal);
    await setHead(api, { format: FORMAT_VERSION + 1 });
    await expect(api.say('I like figs.')).rejects.toMatchObject(refusal);
  });
});
