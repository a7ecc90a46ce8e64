/* eslint-disable @typescript-eslint/no-explicit-any -- tests read responses as they come */
/** Plays a random history against the product and against `model.ts`, and compares the two after every step. */
import { expect } from '@jest/globals';
import fc from 'fast-check';
import { ALONE, type Command, CONCURRENT, recallable, type World } from './commands.ts';
import { describe, emptyModel, type Model, type Picture, pictureOf } from './model.ts';

export interface History {
  names: string[];
  dice: number[];
}

/** Every memory that is not erased, and the open admission reviews. */
export interface Seen {
  memories: any[];
  reviews: any[];
}

/** The product under test. */
export interface Stage extends Pick<World, 'api' | 'cores'> {
  look(): Promise<Seen> | Seen;
  /** The text that a recall in the space shows. */
  recall(space: string): Promise<string> | string;
  /** All the text that is stored anywhere. */
  stored(): Promise<string> | string;
}

const SPACES = ['north', 'north', 'south'];
const WORD = /Zor[a-z]+quin/g;
const wordFor = (key: number): string =>
  `Zor${[...String(key)].map((digit) => `${'bdfglmnprt'[Number(digit)]}a`).join('')}quin`;

const STATEMENTS = ['like', 'moveHouse', 'confide', 'ingestUntrusted', 'defer'];

/** Each of these commands at least once, after enough statements to have something to act on. */
export function historiesOf(commands: readonly string[]): fc.Arbitrary<History> {
  const own = (names: string[]): string[] => names.filter((name) => commands.includes(name));
  const names = [...commands, ...own([...STATEMENTS, ...STATEMENTS, 'forget', 'sendAgain', 'repeat', 'work'])];
  return fc.record({
    names: fc
      .shuffledSubarray(names, { minLength: names.length })
      .map((rest) => [...own(STATEMENTS), 'like', 'ingest', ...rest]),
    dice: fc.array(fc.noBias(fc.nat(9_999)), { minLength: 151, maxLength: 151 }),
  });
}

/** Comparing with `expect` at every step would take most of the time. */
const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function orders<Element>(list: Element[]): Element[][] {
  return list.length < 2
    ? [list]
    : list.flatMap((first, at) => orders(list.toSpliced(at, 1)).map((rest) => [first, ...rest]));
}

function pictureIn({ memories, reviews }: Seen): { picture: Picture; items: any[] } {
  const all = memories.map((memory) => ({ ...memory, word: memory.text?.match(WORD)?.[0] }));
  const isMessage = ({ verbatim, kind }: any) => verbatim && kind === 'EPISODIC';
  const items = all.filter((memory) => !isMessage(memory));
  const messages = all
    .filter((memory) => isMessage(memory) && memory.word)
    .map(({ space, word }) => `${space} ${word}`);
  return { picture: { items: items.map(describe).sort(), messages: messages.sort(), reviews: reviews.length }, items };
}

export async function play({ names, dice }: History, stage: Stage): Promise<void> {
  const { api, cores } = stage;
  let [model, key, throws] = [emptyModel(), 0, 0];
  const pick: World['pick'] = (options) => options[dice[throws++ % dice.length]! % options.length];
  const shared = { cores, api, pick, ids: new Map(), reviews: new Map(), holds: new Map(), repeats: [] };
  const story: string[] = [];

  for (const queue = [...names]; queue.length > 0;) {
    const alone = queue.findIndex((name) => name in ALONE);
    const group = queue.splice(0, alone === 0 ? 1 : Math.min(pick([1, 2, 3, 3])!, alone < 0 ? 3 : alone));
    // Commands that run together mostly meet in one space and, throwing the same dice, on one item.
    const [space, start] = [pick(SPACES)!, throws];
    const commands = group.flatMap((name) => {
      throws = start;
      const command = { ...CONCURRENT, ...ALONE }[name]!({
        ...shared,
        core: cores[key % cores.length]!,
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
    const seen = await stage.look();
    const { picture, items } = pictureIn(seen);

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
    const outcome = outcomes.find((each) => isSame(each.seen, { answers, picture })) ?? outcomes[0]!;
    if (!isSame({ answers, picture }, outcome.seen))
      expect({ story, answers, picture }).toEqual({ story, ...outcome.seen });
    model = outcome.next;

    for (const item of model.items.filter((each) => !shared.ids.has(each.key) && !each.doomed)) {
      const found = items.find((memory) => memory.space === item.space && memory.word === item.word);
      if (found) shared.ids.set(item.key, found.id);
    }
    for (const { id, memory } of seen.reviews) shared.reviews.set(memory.id, id);
    if (group.some((name) => /forget|reject|Consent|Hold/.test(name))) {
      const allowed = recallable(model, space);
      const leaked = ((await stage.recall(space)).match(WORD) ?? []).filter((word) => !allowed.has(word));
      if (leaked.length > 0) expect({ story, leaked }).toEqual({ story, leaked: [] });
    }
  }

  const stored = new Set((await stage.stored()).match(WORD));
  expect({ story, stored: [...stored].sort() }).toEqual({
    story,
    stored: [...new Set(model.said.map(({ word }) => word))].sort(),
  });
}
