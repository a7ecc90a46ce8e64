/** From what a caller names to the ids and spans that an erasure starts from. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { need } from '../../base/scope.ts';
import { sentenceSpans } from '../../base/sentences.ts';
import { overlaps } from '../../base/spans.ts';
import type { MemoryStatus } from '../../base/vocabulary.ts';
import type { LoadContext } from '../../rules/context.ts';
import { type ErasureTarget, NO_TARGET } from '../../rules/erasure/steps.ts';
import { REVIEWABLE } from '../gate.ts';
import { type Matching, matching, type MemoryFilter } from '../memories/filter.ts';
import { type Reach, spaceFor } from '../spaces.ts';
import type { Store } from '../store.ts';
import { loadEntityGroups } from './entities.ts';
import { resolveLabelled } from './labelled.ts';
import { load, loadNamed } from './records.ts';
import { loadSourcesOf } from './surroundings.ts';
import { erasableBy, loadUndo } from './undo-targets.ts';

type Ids = { id: string };

const IN_CONVERSATION = query<{ space: string; thread: string; name: string }, Ids>('erasure/sources-in-conversation');
const BY_SPEAKER = query<{ space: string; speaker: string }, Ids>('erasure/sources-by-speaker');
const ABOUT = query<{ space: string; entities: string[]; names: string[] }, Ids & { linked: boolean }>('erasure/about');
const MATCHING = query<Reach & Matching, Ids>('erasure/matching');

export const UNERASED: MemoryStatus[] = [...REVIEWABLE, 'UNDONE', 'WITHHELD'];

/** Exactly one is given. */
export interface ForgetTarget {
  memories?: readonly string[] | null;
  sources?: readonly string[] | null;
  space?: string | null;
  conversation?: { space?: string | null; name: string } | null;
  speaker?: { space?: string | null; name: string } | null;
  entity?: string | null;
  undo?: string | null;
  matching?: { space?: string | null; filter: MemoryFilter } | null;
  labelled?: { spaces?: readonly string[] | null; metadata: unknown } | null;
}

const idsOf = (rows: readonly Ids[]): string[] => rows.map(({ id }) => id);

export async function resolveTarget(
  store: Store,
  tx: Runner,
  context: LoadContext,
  target: ForgetTarget,
): Promise<ErasureTarget> {
  const { scope, journal } = context;
  const inSpace = async (name: string | null | undefined): Promise<ErasureTarget & { space: string }> => ({
    ...NO_TARGET,
    space: (await loadNamed(tx, context, 'space', spaceFor(store, scope, name).id)).id,
  });

  if (target.space != null) return { ...(await inSpace(target.space)), wholeSpace: true };
  if (target.entity != null) return resolveEntity(tx, context, target.entity);
  if (target.labelled) return resolveLabelled(store, tx, scope, target.labelled);
  if (target.undo != null) {
    const undo = await loadUndo(tx, context, target.undo);
    return { ...NO_TARGET, space: undo.space, sources: await erasableBy(tx, undo) };
  }
  if (target.conversation) {
    const resolved = await inSpace(target.conversation.space);
    const thread = store.keyring.hash(scope.tenant, 'thread', resolved.space, target.conversation.name);
    return {
      ...resolved,
      sources: idsOf(await tx.run(IN_CONVERSATION, { space: resolved.space, thread, name: target.conversation.name })),
    };
  }
  if (target.speaker) {
    const resolved = await inSpace(target.speaker.space);
    return {
      ...resolved,
      sources: idsOf(await tx.run(BY_SPEAKER, { space: resolved.space, speaker: target.speaker.name.trim() })),
    };
  }
  if (target.matching) {
    need(scope, 'READ');
    const resolved = await inSpace(target.matching.space);
    const { filter } = target.matching;
    const params = matching(scope, { ...filter, status: filter.status ?? UNERASED }, {});
    return {
      ...resolved,
      memories: idsOf(await tx.run(MATCHING, { ...params, tenant: scope.tenant, spaces: [resolved.space] })),
    };
  }

  const kind = target.memories ? 'memory' : 'source';
  const ids = [...new Set(target.memories ?? target.sources)];
  atMost('The number of ids', ids.length, LIMITS.ids);
  await load(tx, context, kind, ids);
  const [space = null, ...others] = new Set(ids.map((id) => journal.find(kind, id)?.space ?? ''));
  if ([space, ...others].includes('')) throw new Refusal('NOT_FOUND', `There is no such ${kind}. Nothing was erased.`);
  return { ...NO_TARGET, [kind === 'memory' ? 'memories' : 'sources']: ids, space: others.length === 0 ? space : null };
}

/** Its facts, the documents that it titles, and every sentence that has one of its names, extracted or not. */
async function resolveEntity(tx: Runner, context: LoadContext, id: string): Promise<ErasureTarget> {
  const { journal } = context;
  const { space } = await loadNamed(tx, context, 'entity', id);
  await loadEntityGroups(tx, journal, [id]);
  const group = journal.all('entity');
  const entities = group.map((entity) => entity.id);
  const names = group.flatMap(({ content }) => content?.name.toLowerCase() ?? []);
  const escaped = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')).join('|');
  const letter = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
  const named = new RegExp(`(?<!${letter})(?:${escaped})(?!${letter})`, 'giu');
  const hasName = (text: string | null): boolean => (text ?? '').search(named) >= 0;

  const rows = await tx.run(ABOUT, { space, entities, names });
  await load(tx, context, 'memory', idsOf(rows));
  await loadSourcesOf(tx, journal, idsOf(rows));
  const memories = rows.filter(({ id, linked }) => {
    const { state, content } = journal.get('memory', id);
    return !state.verbatim && (linked || hasName(content?.text ?? null));
  });
  const resolved: ErasureTarget = { ...NO_TARGET, space, memories: idsOf(memories), sources: [], cuts: [] };
  for (const { id: source, content } of journal.all('source')) {
    if (!content) continue;
    const hits = [...content.text.matchAll(named)].map(({ index, 0: words }) => ({
      start: index,
      end: index + words.length,
    }));
    const spans = sentenceSpans(content.text).filter((sentence) => hits.some((hit) => overlaps(hit, sentence)));
    if (hasName(content.title) || hasName(content.speaker)) resolved.sources.push(source);
    else if (spans.length > 0) resolved.cuts.push({ source, spans });
  }
  return resolved;
}
