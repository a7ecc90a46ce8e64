/** Each command of the model test: what it sends to the service, and what it does to the model. */
import { expect } from '@jest/globals';
import { trustedScope } from '../../core/base/scope.ts';
import type { Core } from '../../core/commands/core.ts';
import type { JobName } from '../../core/operations/jobs/catalog.ts';
import { rebuild } from '../../core/operations/proof/rebuild.ts';
import { regenerate } from '../../core/operations/regenerate/index.ts';
import { createExtractor } from '../../core/reading/extract/model/index.ts';
import { runJob } from '../../workers/index.ts';
import type { TestClient } from '../client.ts';
import { passportOf, takePassport } from '../passport.ts';
import {
  type Answer,
  forget,
  forgetSaid,
  isWithheld,
  type Item,
  type Model,
  move,
  state,
  type Status,
} from './model.ts';

/** What a command is made from. Commands that run together are made from the same model. */
export interface World {
  /** Of either service. */
  core: Core;
  cores: Core[];
  api: TestClient & { tenant: string };
  model: Model;
  space: string;
  /** A number and a word that no other command has. */
  key: number;
  word: string;
  pick<Option>(options: readonly Option[]): Option | undefined;
  /** The service's ids for the model's items, their admission reviews, and the spaces' holds. */
  ids: Map<number, string>;
  reviews: Map<string, string>;
  holds: Map<string, string>;
  /** Requests and passports that were sent before, and must change nothing when sent again. */
  repeats: (() => Promise<unknown>)[];
}

export interface Command {
  send(): Promise<unknown>;
  apply(model: Model): Answer;
}

/** The jobs of each of two workers. They race with the commands, and must neither change an outcome nor find a fault. */
const UPKEEP: JobName[][] = [
  ['compaction', 'retention', 'checkpoint'],
  ['embedding', 'verification', 'archive'],
];

/** Undefined where the model has nothing to run it on. */
type Maker = (world: World) => Command | undefined;

const TEXTS = {
  likes: (word: string) => `I like ${word}.`,
  home: (word: string) => `I live in ${word}.`,
  health: (word: string) => `I was diagnosed with epilepsy in ${word}.`,
};
const LIVE: Status[] = ['ACTIVE', 'SUPERSEDED', 'ARCHIVED'];
const HELD: Status[] = ['PENDING', 'QUARANTINED'];
const unchanged = (): Answer => 'OK';

function say(topic: keyof typeof TEXTS, world: World, word = world.word, space = world.space): Command {
  const { api, key } = world;
  const conversation = world.pick(['a', 'b']) ?? 'a';
  const send = () => api.say(TEXTS[topic](word), { space, conversation, externalId: `m${key}` });
  return {
    // What consent blocked was never stored under its id.
    send: () => send().then(() => topic !== 'health' && world.repeats.push(send)),
    apply: (model) =>
      state(model, key, topic, { space, word, conversation }, topic === 'health' ? 'PENDING' : 'ACTIVE'),
  };
}

function ingest(trusted: boolean): Maker {
  return ({ api, key, space, word }) => ({
    send: () => api.ingest([{ text: `Notes on ${word}.`, trusted, triples: [] }], space),
    apply: (model) =>
      state(model, key, 'document', { space, word, conversation: null }, trusted ? 'ACTIVE' : 'QUARANTINED'),
  });
}

/** A command on an item, mostly one that suits it, and now and then any that is `possible`. */
function onItem(
  suits: (item: Item) => boolean,
  make: (item: Item, id: string, world: World) => Command | undefined,
  possible: (item: Item) => boolean = () => true,
): Maker {
  return (world) => {
    const known = world.model.items.filter((item) => world.ids.has(item.key) && possible(item));
    const item = world.pick(world.pick([true, true, true, false]) ? known.filter(suits) : known) ?? world.pick(known);
    return item && make(item, world.ids.get(item.key) ?? '', world);
  };
}

function moving(
  name: string,
  from: Status[],
  change: Partial<Item>,
  input: object = {},
  possible?: (item: Item) => boolean,
): Maker {
  return onItem(
    ({ status }) => from.includes(status),
    ({ key }, id, { api }) => ({
      send: () => api.mutate(name, { id, ...input }, 'id'),
      apply: (model) => move(model, key, from, (item) => void Object.assign(item, change)),
    }),
    possible,
  );
}

function deciding(approve: boolean): Maker {
  const isHeld = ({ status }: Item): boolean => HELD.includes(status);
  return onItem(
    isHeld,
    ({ key }, id, { api, reviews }) => ({
      send: () => api.decide(reviews.get(id) ?? '', approve),
      apply: (model) =>
        move(model, key, HELD, (item) => {
          Object.assign(item, approve ? { status: 'ACTIVE' } : { rejected: true });
          if (!approve) forget(model, key);
        }),
    }),
    isHeld,
  );
}

function consenting(name: string, change: 'add' | 'delete'): Maker {
  return ({ api, space }) => ({
    send: () => api.mutate(name, { space, purpose: 'care', category: 'health' }, 'state'),
    apply: (model) => (model.spaces.add(space), model.refusing[change](space), 'OK'),
  });
}

const isFact = ({ topic }: Item): boolean => topic !== 'document';
const isLiking = ({ topic }: Item): boolean => topic === 'likes';
const isFree = ({ model, space }: World): boolean => model.spaces.has(space) && !model.held.has(space);

/** Those that may run at the same time as others. */
export const CONCURRENT: Record<string, Maker> = {
  like: (world) => say('likes', world),
  moveHouse: (world) => say('home', world),
  confide: (world) => say('health', world),
  repeat: onItem(isLiking, ({ word, space }, _, world) => say('likes', world, word, space), isLiking),
  remember: ({ api, key, space, word }) => ({
    send: () => api.remember(TEXTS.likes(word), { space }),
    apply: (model) => state(model, key, 'likes', { space, word, conversation: null }),
  }),
  ingest: ingest(true),
  ingestUntrusted: ingest(false),
  defer: ({ api, space, word }) => ({
    send: () => api.observe({ space, conversation: 'b', defer: true, messages: [{ text: TEXTS.likes(word) }] }),
    apply(model) {
      model.spaces.add(space);
      model.said.push({ space, word, conversation: 'b', item: null, corrected: false });
      return 'OK';
    },
  }),
  checkpoint: ({ api, key, space }) => ({
    send: () => api.mutate('checkpoint', { space }, 'decisions { action }'),
    apply(model) {
      const waiting = model.said.filter((said) => said.space === space && said.item === null);
      model.said = model.said.filter((said) => !waiting.includes(said));
      for (const [index, said] of waiting.entries()) state(model, key + index / 1000, 'likes', said);
      return 'OK';
    },
  }),
  temporary: ({ api, space, word }) => ({
    send: () => api.observe({ space, temporary: true, messages: [{ text: TEXTS.home(word) }] }),
    apply: unchanged,
  }),
  approve: deciding(true),
  reject: deciding(false),
  edit: onItem(
    ({ status }) => status === 'ACTIVE',
    ({ key, space }, id, { api, word }) => ({
      send: () => api.mutate('editMemory', { id, text: TEXTS.likes(word) }, 'id'),
      apply: (model) =>
        move(model, key, ['ACTIVE'], (item) => {
          item.word = word;
          for (const said of model.said) said.corrected ||= said.item === key;
          model.said.push({ space, word, conversation: null, item: key, corrected: false });
        }),
    }),
    isLiking,
  ),
  archive: moving('archiveMemory', ['ACTIVE'], { status: 'ARCHIVED', core: false }),
  restore: moving('restoreMemory', ['ARCHIVED'], { status: 'ACTIVE' }),
  pin: moving('pinMemory', ['ACTIVE'], { pinned: true }),
  unpin: moving('unpinMemory', LIVE, { pinned: false }),
  retain: moving('retainMemory', [...LIVE, ...HELD], {}, { until: '2999-01-01' }),
  promote: moving('promoteMemory', ['ACTIVE'], { core: true }, {}, isFact),
  demote: onItem(
    ({ core }) => core,
    ({ key }, id, { api }) => ({
      send: () => api.mutate('demoteMemory', { id }, 'id'),
      apply: (model) => move(model, key, ['ACTIVE'], (item) => (item.core ? void (item.core = false) : 'CONFLICT')),
    }),
  ),
  forget: onItem(
    () => true,
    ({ key }, id, { api }) => ({ send: () => api.forget({ memories: [id] }), apply: (model) => forget(model, key) }),
  ),
  forgetConversation(world) {
    const { api, space } = world;
    const name = world.pick(['a', 'b']);
    if (!isFree(world)) return undefined;
    const isInIt = (said: Model['said'][number]): boolean => said.space === space && said.conversation === name;
    return {
      send: () => api.forget({ conversation: { space, name } }),
      apply: (model) => (model.said.some(isInIt) ? forgetSaid(model, isInIt) : 'NOT_FOUND'),
    };
  },
  withdrawConsent: consenting('withdrawConsent', 'add'),
  grantConsent: consenting('grantConsent', 'delete'),
  sendAgain({ pick, repeats }) {
    const send = pick(repeats);
    return send && { send, apply: unchanged };
  },
  exportPassport({ api, model, space, repeats }) {
    if (!model.spaces.has(space)) return undefined;
    const keep = (passport: string) => repeats.push(() => takePassport(api, passport, space));
    return { send: () => passportOf(api, 'JSON_LD', space).then(keep), apply: unchanged };
  },
  recallAndThank: ({ api, space }) => ({
    async send() {
      const { id } = await api.recall('What do I like?', { spaces: [space], limit: 1 });
      await api.mutate('giveFeedback', { recall: id, helpful: false }, '__typename');
    },
    apply: unchanged,
  }),
  setPolicy: ({ api, key }) => ({
    send: () => api.mutate('setPolicy', { yaml: `promotion: { minImpact: ${100 + key} }` }, 'hash'),
    apply: unchanged,
  }),
  regenerate: ({ core, api }) => ({
    send: () =>
      regenerate(
        { ...core, extractor: createExtractor({ model: null, log: core.log }) },
        trustedScope(api.tenant, 'operator'),
      ),
    apply: unchanged,
  }),
  work: ({ cores, api: { tenant } }) => ({
    send: () =>
      Promise.all(
        cores.map(async (core, worker) => {
          for (const name of UPKEEP[worker]!) {
            expect(await runJob(core, { tenant, name })).toMatchObject({ job: name, outcome: 'SUCCEEDED' });
          }
        }),
      ),
    apply: unchanged,
  }),
  rebuild: ({ core, api }) => ({ send: () => rebuild(core, api.tenant), apply: unchanged }),
};

/**
 * Ends a command's next commit at one of its steps, as the death of its process would. Where that leaves the caller
 * without an answer and the ledger without the events, it is sent again.
 */
function killed(name: string, step: 'loading' | 'decided' | 'committed'): Maker {
  return (world) => {
    const command = world.model.held.size === 0 ? CONCURRENT[name]!(world) : undefined;
    async function send(): Promise<unknown> {
      let died = false;
      const die = (at: typeof step): void => {
        if (at === step && (died = true)) throw new Error('killed');
      };
      const real = world.cores.map(({ ledger }) => [ledger, ledger.commit] as const);
      for (const [ledger, commit] of real) {
        ledger.commit = (scope, work) =>
          commit(scope, async (tx, at) => {
            const decided = await work(
              { ...tx, run: (...query) => tx.run(...query).finally(() => die('loading')) },
              at,
            );
            return (die('decided'), decided);
          }).then((result) => (die('committed'), result));
      }
      try {
        await command!.send();
      } catch (error) {
        if (!died) throw error;
      } finally {
        for (const [ledger, commit] of real) ledger.commit = commit;
      }
      return died && step !== 'committed' ? command!.send() : undefined;
    }
    return command && { ...command, send };
  };
}

/** Those that change which other commands the model can follow, and so run alone. */
export const ALONE: Record<string, Maker> = {
  moveHouseKilledLoading: killed('moveHouse', 'loading'),
  moveHouseKilledCommitted: killed('moveHouse', 'committed'),
  approveKilledDecided: killed('approve', 'decided'),
  forgetKilledDecided: killed('forget', 'decided'),
  forgetKilledCommitted: killed('forget', 'committed'),
  placeHold(world) {
    const { api, space, holds } = world;
    if (!isFree(world)) return undefined;
    return {
      send: async () =>
        holds.set(space, (await api.mutate('placeHold', { target: { space }, reason: 'a dispute' }, 'id')).id),
      apply: (model) => (model.held.add(space), 'OK'),
    };
  },
  liftHold({ api, model: { held }, holds, pick }) {
    const space = pick([...held]);
    if (space === undefined) return undefined;
    return {
      send: () => api.mutate('liftHold', { id: holds.get(space) }, 'id'),
      apply(model) {
        model.held.delete(space);
        for (const item of model.items) if (item.doomed && item.space === space) forget(model, item.key);
        return 'OK';
      },
    };
  },
  forgetSpace(world) {
    const { api, space } = world;
    if (!isFree(world)) return undefined;
    return {
      send: () => api.forget({ space }),
      apply(model) {
        model.spaces.delete(space);
        model.refusing.delete(space);
        return forgetSaid(model, (said) => said.space === space);
      },
    };
  },
};

/** The words that a recall in a space may show. */
export function recallable(model: Model, space: string): Set<string> {
  const shown = model.items.filter((item) => !isWithheld(model, item) && !HELD.includes(item.status));
  const said = model.said.filter(({ item }) => item === null || shown.some(({ key }) => key === item));
  return new Set(said.filter((each) => each.space === space).map(({ word }) => word));
}
