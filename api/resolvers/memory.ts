import { shownText } from '../../core/base/memory-text.ts';
import { pageOfList, windowOf } from '../../core/base/pages.ts';
import type { Memory } from '../../core/base/records.ts';
import { can } from '../../core/base/scope.ts';
import { listEvents } from '../../core/queries/audit/events.ts';
import { mayRead } from '../../core/queries/gate.ts';
import { quote, type SourceView } from '../../core/queries/memories/evidence.ts';
import { getMemory, listMemories } from '../../core/queries/memories/list.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { loadAll } from '../loaders.ts';

/** Every field that holds content asks this, so the permission holds by whichever path a memory is reached. */
export function readable(memory: Memory, context: Context): boolean {
  const allowed = context.stored.has(memory.id) || mayRead(context.scope, memory.state.status);
  if (allowed) context.noteRead(memory);
  return allowed;
}

function contentOf(memory: Memory, context: Context): Memory['content'] {
  return readable(memory, context) ? memory.content : null;
}

function labelsOf(source: SourceView, context: Context): SourceView['content'] {
  return readable(source.memory, context) ? source.content : null;
}

export const resolvers: Resolvers = {
  Query: {
    memory: (_, { id, asOf }, { core, scope }) => getMemory(core, scope, id, asOf),
    memories: (_, listing, { core, scope }) => listMemories(core, scope, listing),
  },
  Memory: {
    kind: ({ state }) => state.kind,
    status: ({ state }) => state.status,
    verbatim: ({ state }) => state.verbatim,
    at: ({ state }) => state.at,
    createdAt: ({ state }) => state.createdAt,
    version: ({ state }) => state.version,
    confidence: ({ state }) => state.confidence,
    importance: ({ state }) => state.importance,
    sensitivity: ({ state }) => state.sensitivity,
    rule: ({ state }) => state.rule,
    extractor: ({ state }) =>
      state.extractor ? { name: state.extractor, version: state.extractorVersion ?? '' } : null,
    text: (memory, _, context) => (readable(memory, context) ? shownText(memory) : null),
    triples: (memory, _, context) => contentOf(memory, context)?.triples ?? [],
    validFrom: (memory, _, context) => contentOf(memory, context)?.validFrom ?? null,
    validTo: (memory, _, context) => contentOf(memory, context)?.validTo ?? null,
    categories: (memory, _, context) => contentOf(memory, context)?.categories ?? [],
    why: (memory, _, context) => (readable(memory, context) ? context.loaders.why.load(memory) : ''),
    space: async ({ space: id, serial }, _, { loaders }) => {
      const space = await loaders.space.load(id);
      return space?.content && (serial === 0 || serial >= space.state.since) ? space.content.name : null;
    },
    evidence: (memory, page, { loaders }) => loaders.citations.load({ memory, window: windowOf(page) }),
    derivedFrom: ({ state }, page, { loaders }) =>
      pageOfList(page, state.derivedFrom, (ids) => loadAll(loaders.memory, ids)),
    supersededBy: ({ state }, _, { loaders }) => (state.supersededBy ? loaders.memory.load(state.supersededBy) : null),
    history: ({ id }, page, { core, scope }) =>
      can(scope, 'AUDIT') ? listEvents(core, scope, { ...page, filter: { memory: id } }) : null,
  },
  Evidence: {
    quote: async (citation, _, context) =>
      readable(citation.source.memory, context)
        ? quote(citation, await context.loaders.words.load(citation.source.id))
        : null,
  },
  Source: {
    role: ({ state }) => state.role,
    at: ({ state }) => state.at,
    externalId: (source, _, context) => labelsOf(source, context)?.externalId ?? null,
    conversation: (source, _, context) => labelsOf(source, context)?.conversation ?? null,
    speaker(source, _, context) {
      const labels = labelsOf(source, context);
      return labels?.speaker ?? labels?.ownerName ?? null;
    },
    utcOffset: (source, _, context) => labelsOf(source, context)?.utcOffset ?? null,
    title: (source, _, context) => labelsOf(source, context)?.title ?? null,
    metadata: (source, _, context) => JSON.parse(labelsOf(source, context)?.metadata ?? 'null') as unknown,
  },
};
