/** The small things that a person does to one memory. */
import type { Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { Memory } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { loadNamed } from '../../queries/load/records.ts';
import type { RuleContext } from '../../rules/context.ts';
import { archive, move } from '../../rules/lifecycle/moves.ts';
import { settle } from '../../rules/lifecycle/settle.ts';
import { checkVersion } from '../../rules/lifecycle/states.ts';
import type { Core } from '../core.ts';
import { commitAndEmbed } from '../vectors.ts';

export interface MemoryRef {
  id: string;
  expectedVersion?: number | null;
}

/** Loads the memory that a command is to change, as the caller saw it. */
export async function loadToChange(
  tx: Runner,
  context: RuleContext,
  { id, expectedVersion }: MemoryRef,
): Promise<Memory> {
  const memory = await loadNamed(tx, context, 'memory', id);
  const space = await loadNamed(tx, context, 'space', memory.space);
  if (space.state.erasure || memory.state.status === 'WITHHELD') {
    throw new Refusal(
      'CONFLICT',
      'The memory is withheld, for an erasure that is waiting or a consent that was withdrawn.',
    );
  }
  checkVersion(memory, expectedVersion);
  return memory;
}

/** Commits `change` to one memory, and answers with the memory as that leaves it. */
export function changeMemory(
  core: Core,
  scope: Scope,
  ref: MemoryRef,
  change: (memory: Memory, context: RuleContext, tx: Runner) => Promise<void> | void,
): Promise<Memory> {
  return commitAndEmbed(core, scope, async (tx, context) => {
    const memory = await loadToChange(tx, context, ref);
    if (memory.state.kind === 'SYSTEM') need(scope, 'ADMIN');
    await change(memory, context, tx);
    await settle(tx, context);
    return context.journal.get('memory', ref.id);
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
