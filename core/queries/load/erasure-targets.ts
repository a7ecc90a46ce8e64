/** From what a caller names to the ids and spans that an erasure starts from. */
import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { ErasureKind } from '../../base/records.ts';
import { need } from '../../base/scope.ts';
import type { MemoryStatus } from '../../base/vocabulary.ts';
import type { LoadContext } from '../../rules/context.ts';
import { type ErasureTarget, NO_TARGET } from '../../rules/erasure/steps.ts';
import { REVIEWABLE } from '../gate.ts';
import { type Matching, matching, type MemoryFilter } from '../memories/filter.ts';
import { type Reach, spaceFor } from '../spaces.ts';
import type { Store } from '../store.ts';
import { resolveEntity } from './erasure-entity.ts';
import { BY_SPEAKER, resolveFindings } from './erasure-findings.ts';
import { resolveLabelled } from './labelled.ts';
import { load, loadNamed } from './records.ts';
import { erasableBy, loadUndo } from './undo-targets.ts';

type Ids = { id: string };

const IN_CONVERSATION = query<{ space: string; thread: string; name: string }, Ids>('erasure/sources-in-conversation');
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
  findings?: readonly string[] | null;
}

const idsOf = (rows: readonly Ids[]): string[] => rows.map(({ id }) => id);

export async function resolveTarget(
  store: Store,
  tx: Runner,
  context: LoadContext,
  target: ForgetTarget,
): Promise<ErasureTarget> {
  const [field = ''] = Object.entries(target).find(([, value]) => value != null) ?? [];
  return { ...(await resolve(store, tx, context, target)), kind: field.toUpperCase() as ErasureKind };
}

async function resolve(store: Store, tx: Runner, context: LoadContext, target: ForgetTarget): Promise<ErasureTarget> {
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
  if (target.findings) return resolveFindings(tx, context, target.findings);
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
