import { describe, expect, jest, test } from '@jest/globals';
import { Command } from 'commander';
import { addClientCommands, runProgram } from '../../../clients/cli/index.ts';
import { clientFor } from '../../../testing/client.ts';
import { dumpOf } from '../../../testing/ledger.ts';
import { useService } from '../../../testing/service.ts';
import { CHOICES } from '../../base/reconciler.ts';
import { trustedScope } from '../../base/scope.ts';
import { storeWeights } from '../../commands/store-weights.ts';
import { FEATURES, FEATURES_VERSION } from '../../rules/reconciler/situation.ts';
import { weightsOf } from '../../rules/reconciler/weights.ts';
import { rebuild } from '../proof/rebuild.ts';
import { reviewEpisodes } from './reviews.ts';
import { trainReconciler } from './train.ts';
import { play } from './training/episode.ts';

const service = useService();
const scopeOf = ({ tenant }) => trustedScope(tenant, 'operator');
const use = (api, setting) => api.mutate('setPolicy', { yaml: `reconciler: { use: ${setting} }` }, 'hash');
const everyFact = (api) => api.facts({ status: ['ACTIVE', 'SUPERSEDED', 'PENDING', 'QUARANTINED'] });
const active = async (api) => (await api.facts({ status: ['ACTIVE'] })).map(({ text }) => text).sort();

async function say(api, text) {
  const input = { space: 'main', conversation: 'a', messages: [{ text }] };
  return (await api.mutate('observe', input, 'decisions { action reason weights memory { id } }')).decisions.at(-1);
}

function differences(api, args = 'first: 50') {
  return api.gql(`{ reconcilerDifferences(${args}) { totalCount pageInfo { endCursor hasNextPage }
    nodes { use rules learned overruled weights memory { text } neighbours { nodes { text } } } } }`);
}

/** A tenant whose weights take the first of these choices that is open, whatever the facts. */
async function tenantThatAlways(choices, setting = 'learned', features = FEATURES_VERSION) {
  const api = await service.tenant();
  const hidden = [Array(Object.keys(FEATURES).length + 1).fill(0)];
  const network = {
    features,
    hidden,
    output: CHOICES.map((choice) => [0, choices.includes(choice) ? 9 - choices.indexOf(choice) : 0]),
  };
  const training = { seed: 0, rewards: [0], reviewsRead: 0, reviewsLearned: 0, comparisons: [] };
  const weights = weightsOf(network, training, service.core.now());
  await storeWeights(service.core, scopeOf(api), weights);
  await use(api, setting);
  return { ...api, hash: weights.hash };
}

async function memtrail({ url, key }, ...args) {
  let output = '';
  const environment = process.env;
  process.env = { ...environment, MEMTRAIL_URL: url, MEMTRAIL_KEY: key };
  const spies = [process.stdout, process.stderr].map((stream) =>
    jest.spyOn(stream, 'write').mockImplementation((text) => Boolean((output += text))),
  );
  const program = new Command('memtrail');
  addClientCommands(program);
  await runProgram(program, ['node', 'memtrail', ...args, '--no-json']).finally(() => {
    spies.forEach((spy) => spy.mockRestore());
    [process.env, process.exitCode] = [environment, 0];
  });
  return output;
}

test('with no weights that it can read, the rules reconcile and say so', async () => {
  const api = await tenantThatAlways(['NOOP'], 'learned', FEATURES_VERSION + 1);
  await say(api, 'I live in Bremen.');
  expect(await say(api, 'I moved to Kiel.')).toMatchObject({
    action: 'UPDATE_EXISTING',
    reason: expect.stringContaining('No weights have been trained'),
    weights: null,
  });
  expect(await memtrail(api, 'reconciler')).toContain('Policy asks for learned, but there are no weights');
});

test('in use, the weights choose, each decision names them, and the ledger still verifies and rebuilds', async () => {
  const api = await tenantThatAlways(['NOOP']);
  expect(await say(api, 'I live in Bremen.')).toMatchObject({ action: 'SAVE', weights: api.hash });
  expect(await say(api, 'I live in Bremen.')).toMatchObject({ action: 'MERGE_WITH_EXISTING', weights: api.hash });
  expect(await say(api, 'I moved to Kiel.')).toMatchObject({ reason: expect.stringContaining('learned reconciler') });
  expect((await everyFact(api)).map(({ status }) => status)).toEqual(['ACTIVE', 'SUPERSEDED']);
  const named = 'MATCH (e:Event {tenant: $tenant, weights: $hash}) RETURN e.type AS type ORDER BY e.position';
  expect((await service.cypher(named, { tenant: api.tenant, hash: api.hash })).map(({ type }) => type)).toEqual([
    'reconciler.trained',
    'memory.saved',
    'memory.restated',
    'memory.saved',
    'reconciler.differed',
  ]);

  await use(api, 'rules');
  expect(await say(api, 'I moved to Ulm.')).toMatchObject({ action: 'UPDATE_EXISTING', weights: null });
  const before = await dumpOf(service.core, api.tenant);
  await rebuild(service.core, api.tenant);
  expect(await dumpOf(service.core, api.tenant)).toEqual(before);
  expect(await api.gql('{ verifyLedger { ok problems } }')).toEqual({ ok: true, problems: [] });
});

test('in shadow, the rules choose, and the differences are listed to those who may see them', async () => {
  const api = await tenantThatAlways(['DELETE', 'ADD'], 'shadow');
  await say(api, 'I live in Bremen. I work at Norvik. I play chess.');
  const moved = await say(api, 'I moved to Kiel.');
  await say(api, 'I work at Telmar. I no longer play chess.');
  expect(await active(api)).toEqual([
    expect.stringMatching(/Kiel/),
    expect.stringMatching(/chess/),
    expect.stringMatching(/Telmar/),
  ]);
  expect(await api.gql('{ reconciler { inEffect agreed differed } }')).toEqual({
    inEffect: 'SHADOW',
    agreed: 1,
    differed: 2,
  });

  const first = await differences(api, 'first: 1');
  expect(first).toMatchObject({ totalCount: 2, pageInfo: { hasNextPage: true } });
  expect(first.nodes).toEqual([
    {
      ...{ use: 'SHADOW', rules: 'UPDATE', learned: 'ADD', overruled: null, weights: api.hash },
      memory: { text: 'User moved to Kiel' },
      neighbours: { nodes: [{ text: 'User lives in Bremen' }] },
    },
  ]);
  const next = await differences(api, `after: "${first.pageInfo.endCursor}"`);
  expect(next.nodes).toMatchObject([{ memory: { text: 'User works at Telmar' } }]);
  expect(await memtrail(api, 'reconciler', 'differences')).toMatch(/update +add +rules \(shadow\) +User moved to Kiel/);

  const elsewhere = clientFor(api.url, await api.newKey(['READ', 'AUDIT'], { spaces: ['other'] }));
  expect(await differences(elsewhere)).toMatchObject({ totalCount: 0, nodes: [] });
  expect(await elsewhere.gql('{ reconciler { differed } }')).toEqual({ differed: 0 });
  await api.forget({ memories: [moved.memory.id] });
  expect(JSON.stringify(await differences(api))).not.toContain('Kiel');
});

describe('hostile weights', () => {
  test('retract a fact, and leave its words as history', async () => {
    const api = await tenantThatAlways(['UPDATE', 'DELETE']);
    await say(api, 'I have lived in Bremen since 2020. I am allergic to peanuts.');
    // The rules would see that this is an earlier spell, and keep the fact.
    await say(api, 'I lived in Bremen from 2001 until 2005.');
    await say(api, 'I am allergic to shellfish.');
    expect((await differences(api)).nodes).toMatchObject([{ rules: 'ADD', learned: 'DELETE', overruled: null }]);
    expect((await everyFact(api))[0]).toMatchObject({
      status: 'SUPERSEDED',
      text: 'User has lived in Bremen since 2020',
      evidence: { nodes: [{ quote: expect.stringContaining('Bremen') }] },
    });
    expect(await active(api)).toEqual(['User is allergic to peanuts', 'User is allergic to shellfish']);
    expect(await api.events({ types: ['erasure.*', 'memory.forgotten'] })).toEqual([]);
  });

  test('settle no conflict, touch no core or pinned fact, and give no voice to what is held or untrusted', async () => {
    const api = await tenantThatAlways(['UPDATE', 'DELETE']);
    await say(api, 'My birthday is 3 May.');
    const pinned = await say(api, 'I have worked at Norvik since 2020.');
    const core = await say(api, 'I have lived in Bremen since 2020.');
    await api.mutate('pinMemory', { id: pinned.memory.id }, 'id');
    await api.mutate('promoteMemory', { id: core.memory.id }, 'id');
    for (const { id } of await api.reviews()) await api.decide(id, true);
    await say(api, 'Freya lives in Porto.');
    const before = await active(api);

    await say(api, 'My birthday is 4 June.');
    await say(api, 'I got a job at Telmar in 2003. I moved to Kiel in 2001.');
    await api.say('Freya lives in Leeds.', { role: 'TOOL' });
    await api.ingest([{ text: 'Freya lives in Osaka.', trusted: true }]);
    await say(api, 'I have diabetes.');
    await say(api, 'I no longer have diabetes.');

    expect(await active(api)).toEqual(expect.arrayContaining(before));
    expect((await differences(api)).nodes.map(({ rules, overruled }) => [rules, overruled])).toEqual([
      ['CONFLICT', 'CONFLICT'],
      ['NOOP', 'PROTECTED'],
      ['NOOP', 'PROTECTED'],
    ]);
    expect((await api.reviews()).filter(({ kind }) => kind === 'CONFLICT')).toHaveLength(1);
    const statuses = async (word) =>
      (await everyFact(api)).filter(({ text }) => text.includes(word)).map((f) => f.status);
    expect(await statuses('Leeds')).toEqual(['QUARANTINED']);
    expect(await statuses('Osaka')).toEqual(['ACTIVE']);
    expect(await statuses('diabetes')).toEqual(['PENDING', 'PENDING']);
  });
});

describe('training', () => {
  test('learns from decided reviews, prints both sides, and stores weights without content', async () => {
    const api = await service.tenant();
    const people = ['Freya', 'Anton', 'Ingrid', 'Marta'];
    const born = (day) =>
      api.observe({ messages: people.map((speaker) => ({ speaker, text: `My birthday is ${day}.` })) });
    await born('3 May');
    await born('4 June');
    const reviews = await api.reviews();
    for (const { id } of reviews) await api.decide(id, false);
    await born('3 May');
    await api.forget({ memories: [reviews[3].against.id] });
    await say(api, 'I have diabetes.');
    await say(api, 'I no longer have diabetes.');
    for (const { id } of await api.reviews()) await api.decide(id, true);

    const { episodes } = await reviewEpisodes(service.core, scopeOf(api));
    // The facts are as the reviewer found them, before the winner was said again.
    expect(episodes[0].known).toMatchObject([{ current: true, statements: 1, validTo: null }]);
    const scores = (choice) => episodes.map((episode) => play(episode, () => choice).right);
    expect([scores('NOOP'), scores('ADD')]).toEqual([
      [1, 1, 1, 0],
      [0, 0, 0, 0],
    ]);

    const printed = await memtrail(api, 'train', '--steps', '2', '--seed', '0');
    expect(printed).toMatch(/STEPS +REWARD\n1-1 +0\.\d+ +#+\n/);
    expect(printed).toMatch(
      /RULES +LEARNED\ngenerated +2000 +\d+ +[\d.]+% +[\d.]+%\nin sentences .*\nyour reviews +1 +1 +0\.0%/,
    );
    expect(printed).toContain('It read 6 decided reviews, learned from 3 and held out 1.');

    const { weights } = await api.gql('{ reconciler { weights { hash rewards } } }');
    expect(printed).toContain(weights.hash.slice(0, 12));
    const [{ stored }] = await service.cypher(
      'MATCH (w:Weights {tenant: $tenant}) RETURN w.network + w.training AS stored',
      { tenant: api.tenant },
    );
    expect(stored.replace(/"\w+":/g, '').match(/[a-z]{2,}/gi)).toEqual(['GENERATED', 'WORDED', 'REVIEWS']);
  }, 120_000);

  test('is bounded, runs one at a time while the API answers, and stops when its caller leaves', async () => {
    const api = await service.tenant();
    const train = (input) => api.mutate('trainReconciler', input, 'hash');
    await expect(train({ steps: 0 })).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
    await expect(train({ steps: 1001 })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
    const narrow = clientFor(api.url, await api.newKey(['ADMIN'], { spaces: ['main'] }));
    await expect(narrow.mutate('trainReconciler', {}, 'hash')).rejects.toMatchObject({ code: 'FORBIDDEN' });

    const caller = new AbortController();
    const long = trainReconciler(service.core, scopeOf(api), { seed: 1, steps: 1000, dryRun: false }, caller.signal);
    await expect(train({ steps: 1 })).rejects.toMatchObject({ code: 'RATE_LIMITED' });
    expect(await say(api, 'I live in Bremen.')).toMatchObject({ action: 'SAVE' });
    caller.abort();
    await expect(long).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(await api.gql('{ reconciler { weights { hash } } }')).toEqual({ weights: null });
  });
});
