/** The small things that a person does to one memory. */
import type { Runner } from '../../../cypher/index.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { load } from '../../queries/load/records.ts';
import type { LoadContext, RuleContext } from '../../rules/context.ts';
import { archive, type MemoryRef, move, toChange } from '../../rules/lifecycle/moves.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

/** Loads the memories that a command is to change, with their spaces. */
export async function loadToChange(tx: Runner, context: LoadContext, ids: readonly string[]): Promise<void> {
  await load(tx, context, 'memory', ids);
  await load(
    tx,
    context,
    'space',
    ids.flatMap((id) => context.journal.find('memory', id)?.space ?? []),
  );
}

/** Commits `change` to one memory, and answers with the memory as that leaves it. */
export function changeMemory(
  core: Core,
  scope: Scope,
  ref: MemoryRef,
  change: (memory: Memory, context: RuleContext) => void,
  loadMore?: (tx: Runner, context: LoadContext, memory: Memory) => Promise<void>,
): Promise<Memory> {
  return execute(core, scope, {
    async load(tx, context) {
      await loadToChange(tx, context, [ref.id]);
      await loadMore?.(tx, context, context.journal.named('memory', ref.id));
    },
    decide(context) {
      const memory = toChange(context.journal, ref);
      if (memory.state.kind === 'SYSTEM') need(scope, 'ADMIN');
      change(memory, context);
    },
    answer: (_, { journal }) => journal.get('memory', ref.id),
  });
}

export async function archiveMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'WRITE');
  return changeMemory(core, scope, ref, (memory, context) => {
    if (memory.state.core) need(scope, 'ADMIN', 'REVIEW');
    archive(context, memory, 'request');
  });
}

export async function restoreMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'WRITE');
  return changeMemory(core, scope, ref, (memory, context) =>
    move(context, memory, 'restored', { touchedAt: context.now, decayed: false }),
  );
}

export async function pinMemory(core: Core, scope: Scope, ref: MemoryRef, pinned: boolean): Promise<Memory> {
  need(scope, 'WRITE');
  return changeMemory(core, scope, ref, (memory, context) =>
    move(context, memory, pinned ? 'pinned' : 'unpinned', { pinned, decayed: false }),
  );
}

/** Setting the time of an erasure is as good as asking for one. */
export async function retainMemory(
  core: Core,
  scope: Scope,
  request: MemoryRef & { until?: Instant | null },
): Promise<Memory> {
  need(scope, 'FORGET');
  return changeMemory(core, scope, request, (memory, context) =>
    move(context, memory, 'retained', { retainUntil: request.until ?? null }),
  );
}
