import { pageOfList } from '../../core/base/pages.ts';
import { readHead } from '../../core/ledger/read.ts';
import { type EventView, listEvents } from '../../core/queries/audit/events.ts';
import { familyOf, memoriesOf } from '../../core/queries/audit/filter.ts';
import {
  followEvents,
  followGovernance,
  followReviews,
  type GovernanceFamily,
} from '../../core/queries/audit/follow.ts';
import { spaceNameAt } from '../../core/queries/audit/names.ts';
import type { Context } from '../context.ts';
import type { Resolvers, ReviewEventType } from '../generated/resolvers.ts';
import { loadAll, loadOne } from '../loaders.ts';

const GOVERNANCE_TYPES = {
  policy: 'PolicyEvent',
  hold: 'HoldEvent',
  consent: 'ConsentEvent',
  erasure: 'ErasureEvent',
  key: 'KeyEvent',
} as const satisfies Record<GovernanceFamily, string>;

const names = {
  actorName: ({ actor }: EventView, _: unknown, { loaders }: Context) => loaders.actorName.load(actor),
  space: async ({ space, at }: EventView, _: unknown, { loaders }: Context) =>
    space === null ? null : spaceNameAt(await loaders.space.load(space), at),
};

const itself = (event: EventView): EventView => event;

function keyOf({ changes }: EventView): string {
  return changes.find((change) => change.kind === 'key')?.id ?? '';
}

export const resolvers: Resolvers = {
  Query: {
    position: async (_, __, { core, scope }) => (await readHead(core.db, scope)).position,
    events: (_, listing, { core, scope }) => listEvents(core, scope, listing),
  },
  Subscription: {
    events: { subscribe: (_, listing, context) => followEvents(context, listing), resolve: itself },
    reviewEvents: { subscribe: (_, start, context) => followReviews(context, start), resolve: itself },
    governanceEvents: { subscribe: (_, start, context) => followGovernance(context, start), resolve: itself },
  },
  Event: {
    ...names,
    policyHash: ({ policy }) => policy,
    cause: ({ cause }, _, { loaders }) => (cause === null ? null : loaders.event.load(cause)),
    memories: (event, page, { loaders }) => pageOfList(page, memoriesOf(event), (ids) => loadAll(loaders.memory, ids)),
  },
  ReviewEvent: {
    ...names,
    type: ({ type }) => type.slice('review.'.length).toUpperCase() as ReviewEventType,
    review: ({ data }, _, { loaders }) => loadOne(loaders.review, String(data.review)),
  },
  GovernanceEvent: { __resolveType: ({ type }) => GOVERNANCE_TYPES[familyOf(type) as GovernanceFamily] },
  PolicyEvent: {
    ...names,
    policyHash: ({ changes, policy }) => {
      const state = changes.findLast(({ kind }) => kind === 'policy')?.state;
      return state && 'hash' in state ? state.hash : policy;
    },
  },
  HoldEvent: { ...names, hold: ({ data }, _, { loaders }) => loaders.hold.load(String(data.hold)) },
  ConsentEvent: {
    ...names,
    consent: async ({ data }, _, { loaders }) => {
      const consent = await loaders.consent.load(String(data.consent));
      return consent?.content ? consent : null;
    },
  },
  ErasureEvent: {
    ...names,
    erasure: async (event, _, { loaders, scope }) => {
      const erasure = await loaders.erasure.load(String(event.data.erasure));
      return scope.spaces && erasure?.space === null ? null : erasure;
    },
  },
  KeyEvent: {
    ...names,
    keyId: keyOf,
    key: (event, _, { loaders }) => loaders.key.load(keyOf(event)),
  },
};
