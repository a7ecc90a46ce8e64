/**
 * Random histories against `model.ts`, sent to two services in turn. Commands that run together must have the effect of
 * some order of them, and one that is killed part of the way has all of its effect or none.
 */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { restoreBackup, writeLedger } from '../../core/operations/backup/index.ts';
import { clientFor } from '../client.ts';
import { tracesOf } from '../traces.ts';
import { ALONE, CONCURRENT, type World } from './commands.ts';
import { usePair } from './pair.ts';
import { historiesOf, type History, play, type Seen } from './play.ts';

const RUNS = Number(process.env.MEMTRAIL_TEST_RUNS ?? 2);
const SEED = Number(process.env.MEMTRAIL_TEST_SEED ?? 1);

const service = usePair();

async function look(api: World['api']): Promise<Seen> {
  const { data, errors } = await api.raw(`{
    memories(first: 1000, filter: { status: [PENDING, QUARANTINED, ACTIVE, SUPERSEDED, ARCHIVED, WITHHELD] }) {
      nodes { id space status text kind verbatim pinned core } }
    reviews(first: 1000, kind: ADMISSION) { nodes { id memory { id } } } }`);
  expect(errors).toBeUndefined();
  return { memories: data.memories.nodes, reviews: data.reviews.nodes };
}

async function playOnNeo4j(history: History): Promise<void> {
  const api = await service.tenant();
  await play(history, {
    api,
    cores: service.cores,
    look: () => look(api),
    recall: async (space) =>
      (
        await api.recall('What do I like, where do I live, and what was I diagnosed with?', {
          spaces: [space],
          limit: 50,
        })
      ).context,
    stored: async () => (await tracesOf(service, api.tenant, 'quin')).join(),
  });
  expect(await api.gql('{ verifyLedger { ok problems } }')).toEqual({ ok: true, problems: [] });
}

test(
  'every history has the effect that the model gives it, and leaves a sound ledger',
  async () => {
    await fc.assert(fc.asyncProperty(historiesOf([...Object.keys(CONCURRENT), ...Object.keys(ALONE)]), playOnNeo4j), {
      seed: SEED,
      numRuns: RUNS,
      endOnFailure: true,
    });
  },
  RUNS * 120_000,
);

test('what one service has acknowledged, the other acts on in its next answer, even after a restore', async () => {
  const { tenant, each } = await service.tenant();
  const [writer, reader] = each;
  const recalled = async (question: string): Promise<string> => {
    const { mode, context } = await reader.recall(question);
    expect(mode).toBe('HYBRID');
    return context;
  };
  // Asked before each write too, so that the reader has something to keep. No word is shared: only a vector finds it.
  async function say(text: string, question: string, word: string): Promise<void> {
    expect(await recalled(question)).not.toContain(word);
    await writer.say(text);
    expect(await recalled(question)).toContain(word);
  }
  await say('I work at Norvik.', 'Who is my employer?', 'Norvik');
  let backup = '';
  for await (const text of writeLedger(service.cores[0], tenant, 'encrypted')) backup += text;
  await say('I play the cello.', 'Which musical instrument?', 'cello');

  // The positions and serials after the backup are now used again, for other words.
  async function* lines(): AsyncGenerator<string> {
    yield* backup.split('\n');
  }
  await restoreBackup(service.cores[0], lines, [tenant]);
  await writer.say('My dog is called Biscuit.');
  await writer.say('I live in Bremen.');
  expect(await recalled('What is the name of the pet?')).toContain('Biscuit');
  expect(await recalled('Which musical instrument?')).not.toContain('cello');

  await writer.forget({ space: 'main' });
  await say('I drive a Volvo.', 'Which make of car?', 'Volvo');
  expect(await recalled('Who is my employer?')).not.toContain('Norvik');

  await writer.mutate('setPolicy', { yaml: 'admission: { newFacts: quarantine }' }, 'hash');
  expect((await reader.say('I like rowing.')).at(-1).memory.status).toBe('QUARANTINED');

  const { id, secret } = await writer.mutate('createKey', { name: 'brief', permissions: ['READ'] }, 'id secret');
  await clientFor(reader.url, secret).memories();
  await writer.mutate('revokeKey', { id }, 'id');
  await expect(clientFor(reader.url, secret).memories()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});
