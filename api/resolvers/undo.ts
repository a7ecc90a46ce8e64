import { pageOfList } from '../../core/base/pages.ts';
import { previewUndo, undo } from '../../core/commands/undo/undo.ts';
import { listChanges } from '../../core/queries/changes.ts';
import { exposureOf } from '../../core/queries/undo/exposure.ts';
import { allChangesBy, changesBy, exposureBy, listUndos, pastUndo } from '../../core/queries/undo/past.ts';
import { type Findings, reportOn } from '../../core/queries/undo/report.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadAll } from '../loaders.ts';
import { readable } from './memory.ts';

const same = <Item>(items: Item[]): Item[] => items;

function report(context: Context, findings: Findings): Promise<string> {
  return reportOn(context.core, context.scope, findings, (memory) => readable(memory, context));
}

export const resolvers: Resolvers = {
  Query: {
    previewUndo: (_, selection, { core, scope }) => previewUndo(core, scope, selection),
    pastUndo: (_, { id }, { core, scope }) => pastUndo(core, scope, id),
    undos: (_, listing, { core, scope }) => listUndos(core, scope, listing),
    changes: (_, listing, { core, scope }) => listChanges(core, scope, listing),
  },
  Mutation: { undo: (_, { input }, { core, scope }) => undo(core, scope, input) },
  UndoPreview: {
    changes: ({ changes }, page) => pageOfList(page, changes, same),
    dependents: ({ dependents }, page) => pageOfList(page, dependents, same),
    exposure: async ({ exposed }, page, { core, scope }) =>
      pageOfList(page, await exposureOf(core, scope, exposed), same),
    report: async (preview, _, context) =>
      report(context, {
        ...preview,
        undo: null,
        exposure: await exposureOf(context.core, context.scope, preview.exposed),
      }),
  },
  Undo: {
    count: ({ state }) => state.count,
    state: ({ state }) => (state.completedAt ? 'COMPLETED' : 'RUNNING'),
    reason: ({ content }) => content?.reason ?? '',
    requestedBy: ({ state }) => state.requestedBy,
    requestedAt: ({ state }) => state.requestedAt,
    completedAt: ({ state }) => state.completedAt,
    lifts: ({ state }) => state.lifts,
    undoneBy: ({ state }) => state.undoneBy,
    changes: (made, page, { core, scope }) => changesBy(core, scope, made, page),
    exposure: async (made, page, { core, scope }) => pageOfList(page, await exposureBy(core, scope, made), same),
    async report(made, _, context) {
      const { core, scope } = context;
      const [changes, exposure] = await Promise.all([allChangesBy(core, scope, made), exposureBy(core, scope, made)]);
      return report(context, { undo: made, count: made.state.count, changes, dependents: [], exposure });
    },
  },
  Dependent: { actorName: ({ actor }, _, { loaders }) => loaders.actorName.load(actor) },
  Exposure: {
    recall: ({ id }) => id,
    actorName: ({ actor }, _, { loaders }) => loaders.actorName.load(actor),
    showed: ({ showed }, _, { loaders }) => loadAll(loaders.memory, showed),
    replies: ({ replies }, _, { loaders }) => loadAll(loaders.memory, replies),
  },
};
