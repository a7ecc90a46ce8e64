import { expect, test } from '@jest/globals';
import { parseCases } from '../../../evals/cases/format.ts';
import { clientFor, type TestClient } from '../../../testing/client.ts';
import { useService } from '../../../testing/service.ts';
import { runJob } from '../../../workers/index.ts';

const service = useService();

const RUN = 'trigger outcome durationMs position steps { name durationMs detail }';
const runsOf = async (client: TestClient, loop: string) =>
  (await client.gql(`{ loopRuns(loop: ${loop}) { nodes { ${RUN} } } }`)).nodes;
const lessonsOf = (client: TestClient) =>
  client.gql('{ lessons { policyChanges { setting from to approved rejected yaml } cases { case memory { id } } } }');

test('writes, reads and reviews are runs, newest first, with their steps and timings', async () => {
  const client = await service.tenant();
  await client.say('I live in Leeds.');
  await client.say(' ');
  await client.recall('Where do I live?');
  await client.say('I was diagnosed with diabetes.', { space: 'other' });

  const timed = { durationMs: expect.any(Number) };
  const writes = await runsOf(client, 'WRITE');
  expect(writes.map(({ outcome }) => outcome)).toEqual(['COMPLETED', 'STOPPED', 'COMPLETED']);
  expect(writes[2]).toMatchObject({
    ...timed,
    steps: [
      { name: 'screen', ...timed },
      { name: 'extract', ...timed },
      { name: 'decide', detail: 'memory.saved' },
      { name: 'commit' },
    ],
  });
  expect(await runsOf(client, 'READ')).toMatchObject([
    { outcome: 'COMPLETED', steps: [{ name: 'search', ...timed }, { name: 'commit' }] },
  ]);
  expect(await runsOf(client, 'GOVERNANCE')).toMatchObject([{ outcome: 'WAITING', durationMs: null }]);
  await client.decide((await client.reviews())[0].id, false);
  expect(await runsOf(client, 'GOVERNANCE')).toMatchObject([{ outcome: 'STOPPED', ...timed }]);

  const first = await client.gql('{ loopRuns(loop: WRITE, first: 2) { pageInfo { endCursor hasNextPage } } }');
  const rest = await client.gql(
    `{ loopRuns(loop: WRITE, after: "${first.pageInfo.endCursor}") { nodes { position } } }`,
  );
  expect(rest.nodes).toEqual([{ position: writes[2].position }]);

  const narrow = clientFor(service.url, await client.newKey(['AUDIT'], { spaces: ['other'] }));
  expect(await runsOf(narrow, 'WRITE')).toEqual([writes[0]]);
  await expect(runsOf(narrow, 'EVALUATION')).rejects.toMatchObject({ code: 'FORBIDDEN' });
  expect(await client.gql('{ verifyLedger { problems } }')).toEqual({ problems: [] });
});

test('a reported run of the release gate is kept, and takes no free text', async () => {
  const client = await service.tenant();
  const [passed, failed] = [true, false].map((result) => ({ passed: result, durationMs: 5 }));
  const report = (commit: string) =>
    client.mutate('reportGateRun', { commit, evidence: passed, schema: failed, migrations: passed }, RUN);
  const reported = await report('ABCDEF0123');
  expect(reported).toMatchObject({ outcome: 'FAILED', durationMs: 15 });
  expect(await runsOf(client, 'RELEASE_GATE')).toEqual([reported]);
  await expect(report('some words')).rejects.toMatchObject({ code: 'BAD_USER_INPUT' });
});

test('reviewers who keep approving lead to a policy change and to cases, which an erasure takes back', async () => {
  const client = await service.tenant();
  await client.mutate('setPolicy', { yaml: '# ours\npreset: strict\nadmission:\n' }, 'hash');
  const liked = ['jazz', 'chess', 'sailing', 'rowing', 'tea', 'opera', 'cricket', 'pottery', 'cycling', 'baking'];
  await client.observe({ messages: liked.map((thing) => ({ text: `I like ${thing}.` })) });
  const [last, ...others] = await client.reviews();
  for (const { id } of others) await client.decide(id, true);
  expect((await lessonsOf(client)).policyChanges).toEqual([]);
  await client.decide(last.id, true);

  const { policyChanges, cases } = await lessonsOf(client);
  expect(policyChanges).toMatchObject([
    { setting: 'admission.newFacts', from: 'quarantine', to: 'keep', approved: 10, rejected: 0 },
  ]);
  expect(parseCases(JSON.stringify(cases.map((each) => each.case)))).toHaveLength(10);
  await runJob(service.core, { tenant: client.tenant, name: 'learning' });
  expect((await runsOf(client, 'LEARNING'))[0].steps.at(-1).detail).toBe('decisions: 10, policyChanges: 1, cases: 10');

  await client.mutate('setPolicy', { yaml: policyChanges[0].yaml }, 'hash');
  expect((await client.say('I like fencing.')).map(({ action }) => action)).toEqual(['SAVE', 'SAVE']);
  await client.forget({ memories: [last.memory.id] });
  const after = await lessonsOf(client);
  expect(after.policyChanges).toEqual([]);
  expect(JSON.stringify(after)).not.toContain('jazz');
});
