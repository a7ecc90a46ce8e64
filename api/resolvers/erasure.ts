import { renderText } from '../../core/base/memory-text.ts';
import { within } from '../../core/base/spans.ts';
import { forget } from '../../core/commands/erasure/forget.ts';
import { liftHold, placeHold } from '../../core/commands/erasure/holds.ts';
import { spaceNameAt } from '../../core/queries/audit/names.ts';
import { countIn } from '../../core/queries/erasure-plan.ts';
import { getErasure, listErasures, listHolds, memoriesOfErasure } from '../../core/queries/erasures.ts';
import { previewErasure, previewForget } from '../../core/queries/preview-forget.ts';
import type { ExcerptPart, Resolvers } from '../generated/resolvers.ts';
import { readable } from './memory.ts';

/** `externalId` as `EXTERNAL_ID`. */
export function enumOf<Value extends string>(name: string): Value {
  return name.replace(/[A-Z]/g, '_$&').toUpperCase() as Value;
}

export const resolvers: Resolvers = {
  Query: {
    previewForget: (_, { target, ...page }, { core, scope }) => previewForget(core, scope, target, page),
    previewErasure: (_, { target }, { core, scope }) => previewErasure(core, scope, target),
    erasure: (_, { id }, { core, scope }) => getErasure(core, scope, id),
    erasures: (_, listing, { core, scope }) => listErasures(core, scope, listing),
    holds: (_, listing, { core, scope }) => listHolds(core, scope, listing),
  },
  Mutation: {
    forget: (_, { input }, { core, scope }) => forget(core, scope, input),
    placeHold: (_, { input }, { core, scope }) => placeHold(core, scope, input),
    liftHold: (_, { input }, { core, scope }) => liftHold(core, scope, input.id),
  },
  ErasurePreview: {
    going: (preview, page) => preview.going(page),
    staying: (preview, page) => preview.staying(page),
  },
  Excerpt: {
    part: ({ part }) => enumOf<ExcerptPart>(part),
    text({ memory, part, span, label }, _, context) {
      // A note is found only by those who may review, and may be on a memory that is erased.
      if (part !== 'note' && !(memory.content && readable(memory, context))) return null;
      const text = memory.content?.text ?? '';
      const window = span ?? { start: 0, end: text.length };
      const marks = { hidden: within(window, memory.state.hidden), outdated: [] };
      return label ?? renderText(text.slice(window.start, window.end), marks);
    },
    whole: ({ span }) => span === null,
    start: ({ span }) => span?.start ?? null,
    end: ({ span }) => span?.end ?? null,
    echo: ({ echo }) => echo ?? false,
  },
  Erasure: {
    kind: ({ state }) => state.kind ?? null,
    space: async ({ space, state }, _, { loaders }) =>
      space && spaceNameAt(await loaders.space.load(space), state.requestedAt),
    memories: (erasure, page, { core, scope }) => memoriesOfErasure(core, scope, erasure, page),
    count: ({ state }) => state.count,
    state: ({ state }) => (state.completedAt ? 'COMPLETED' : state.held ? 'HELD' : 'RUNNING'),
    requestedAt: ({ state }) => state.requestedAt,
    completedAt: ({ state }) => state.completedAt,
    reason: ({ content }) => content?.reason ?? '',
    requestedBy: ({ content }) => content?.requestedBy ?? null,
  },
  Hold: {
    space: async ({ space, content }, _, { loaders }) =>
      (content && (await loaders.space.load(space))?.content?.name) ?? null,
    memory: ({ state }, _, { loaders }) => (state.memory ? loaders.memory.load(state.memory) : null),
    count: ({ space, state }, _, { core }) => (state.liftedAt ? 0 : state.memory ? 1 : countIn(core.db, [space])),
    reason: ({ content }) => content?.reason ?? '',
    placedAt: ({ state }) => state.placedAt,
    placedBy: ({ state }) => state.placedBy,
    liftedAt: ({ state }) => state.liftedAt,
    liftedBy: ({ state }) => state.liftedBy,
  },
};
