/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
/**
 * Random histories against `model.ts`, sent to two services in turn. Commands that run together must have the effect of
 * some order of them.
 */
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { restoreBackup, writeLedger } from '../../core/operations/backup/index.ts';
import { clientFor } from '../client.ts';
import { tracesOf } from '../traces.ts';
import { ALONE, type Command, CONCURRENT, recallable, type World } from './commands.ts';
import { describe, emptyModel, type Model, type Picture, pictureOf } from './model.ts';
import { usePair } from './pair.ts';

const RUNS = Number(process.env.MEMTRAIL_TEST_RUNS ?? 2);
const SEED = Number(process.env.MEMTRAIL_TEST_SEED ?? 1);

const service = usePair();

const SPACES = ['north', 'north', 'south'];
const WORD = /Zor[a-z]+quin/g;
const wordFor = (key: number): string =>
  `Zor${[...String(key)].map((digit) => `${'bdfglmnprt'[Number(digit)]}a`).join('')}quin`;

/** Every command at least once, after enough statements to have something to act on. */
const STATEMENTS = ['like', 'moveHouse', 'confide', 'ingestUntrusted', 'defer'];
const NAMES = [
  ...Object.keys(CONCURRENT),
  ...Object.keys(ALONE),
  ...STATEMENTS,
  ...STATEMENTS,
  'forget',
  'sendAgain',
  'repeat',
  'work',
];
const histories = fc.record({
  names: fc.shuffledSubarray(NAMES, { minLength: NAMES.length }),
  dice: fc.array(fc.noBias(fc.nat(9_999)), { minLength: 400, maxLength: 400 }),
});

function orders<Element>(list: Element[]): Element[][] {
  return list.length < 2
    ? [list]
    : list.flatMap((first, at) => orders(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

async function look(api: World['api']): Promise<{ picture: Picture; items: any[]; reviews: any[] }> {
  const { data, errors } = await api.raw(`{
    memories(first: 1000, filter: { status: [PENDING, QUARANTINED, ACTIVE, SUPERSEDED, ARCHIVED, WITHHELD] }) {
      nodes { id space status text kind verbatim pinned core } }
    reviews(first: 1000, kind: ADMISSION) { nodes { id memory { id } } } }`);
  expect(errors).toBeUndefined();
  const all = data.memories.nodes.map((memory: any) => ({ ...memory, word: memory.text?.match(WORD)?.[0] }));
  const isMessage = ({ verbatim, kind }: any) => verbatim && kind === 'EPISODIC';
  const items = all.filter((memory: any) => !isMessage(memory));
  const messages = all
    .filter((memory: any) => isMessage(memory) && memory.word)
    .map(({ space, word }: any) => `${space} ${word}`);
  const reviews = data.reviews.nodes;
  return {
    picture: { items: items.map(describe).sort(), messages: messages.sort(), reviews: reviews.length },
    items,
    reviews,
  };
}

async function play({ names, dice }: { names: string[]; dice: number[] }): Promise<void> {
  const api = await service.tenant();
  let [model, key, throws] = [emptyModel(), 0, 0];
  const pick: World['pick'] = (options) => options[dice[throws++ % dice.length]! % options.length];
  const shared = { cores: service.cores, api, pick, ids: new Map(), reviews: new Map(), holds: new Map(), repeats: [] };
  const story: string[] = [];

  for (const queue = [...STATEMENTS, 'like', 'ingest', ...names]; queue.length > 0;) {
    const alone = queue.findIndex((name) => name in ALONE);
    const group = queue.splice(0, alone === 0 ? 1 : Math.min(pick([1, 2, 3, 3])!, alone < 0 ? 3 : alone));
    // Commands that run together mostly meet in one space and, throwing the same dice, on one item.
    const [space, start] = [pick(SPACES)!, throws];
    const commands = group.flatMap((name) => {
      throws = start;
      const command = { ...CONCURRENT, ...ALONE }[name]!({
        ...shared,
        core: service.core,
        model,
        space,
        key: ++key,
        word: wordFor(key),
      });
      return command ? [{ ...command, name: `${name} ${space} ${wordFor(key)}` }] : [];
    });
    const answers = await Promise.all(
      commands.map(({ send }) =>
        send().then(
          () => 'OK',
          (error) => error.code ?? Promise.reject(error),
        ),
      ),
    );
    story.push(commands.map(({ name }, at) => `${name}: ${answers[at]}`).join(' | '));
    const { picture, items, reviews } = await look(api);

    const outcomes = orders<Command>(commands).map((order) => {
      const next: Model = {
        ...JSON.parse(JSON.stringify(model)),
        spaces: new Set(model.spaces),
        held: new Set(model.held),
        refusing: new Set(model.refusing),
      };
      const given = new Map(order.map((command) => [command, command.apply(next)]));
      return { next, seen: { answers: commands.map((command) => given.get(command)), picture: pictureOf(next) } };
    });
    const outcome =
      outcomes.find(({ seen }) => JSON.stringify(seen) === JSON.stringify({ answers, picture })) ?? outcomes[0]!;
    expect({ story, answers, picture }).toEqual({ story, ...outcome.seen });
    model = outcome.next;

    for (const item of model.items.filter((each) => !shared.ids.has(each.key) && !each.doomed)) {
      const found = items.find((memory) => memory.space === item.space && memory.word === item.word);
      if (found) shared.ids.set(item.key, found.id);
    }
    for (const { id, memory } of reviews) shared.reviews.set(memory.id, id);
    if (group.some((name) => /forget|reject|Consent|Hold/.test(name))) {
      const { context } = await api.recall('What do I like, where do I live, and what was I diagnosed with?', {
        spaces: [space],
        limit: 50,
      });
      const allowed = recallable(model, space);
      expect({ story, leaked: (context.match(WORD) ?? []).filter((word: string) => !allowed.has(word)) }).toEqual({
        story,
        leaked: [],
      });
    }
  }

  const stored = new Set((await tracesOf(service, api.tenant, 'quin')).join().match(WORD));
  expect({ story, stored: [...stored].sort() }).toEqual({
    story,
    stored: [...new Set(model.said.map(({ word }) => word))].sort(),
  });
  expect(await api.gql('{ verifyLedger { ok problems } }')).toEqual({ ok: true, problems: [] });
}

test(
  'every history has the effect that the model gives it, and leaves a sound ledger',
  async () => {
    await fc.assert(fc.asyncProperty(histories, play), { seed: SEED, numRuns: RUNS, endOnFailure: true });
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
