/** The small things that a person does to one memory. */
import type { Runner } from '../../cypher/index.ts';
import { need, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { type Draft, loadNamed, type Memory, type MemoryState, type Moment, put, revised } from '../ledger/index.ts';
import { commitAndEmbed } from '../memories/index.ts';
import type { Instant } from '../words.ts';
import { settle } from './settle.ts';
import { checkVersion, type Move, statusAfter } from './states.ts';

export interface MemoryRef {
  id: string;
  expectedVersion?: number | null;
}

/** Loads the memory that a command is to change, as the caller saw it. */
export async function loadToChange(tx: Runner, moment: Moment, { id, expectedVersion }: MemoryRef): Promise<Memory> {
  const memory = await loadNamed(tx, moment, 'memory', id);
  const space = await loadNamed(tx, moment, 'space', memory.space);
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
  change: (memory: Memory, moment: Moment, tx: Runner) => Promise<void> | void,
): Promise<Memory> {
  return commitAndEmbed(core, scope, async (tx, moment) => {
    const memory = await loadToChange(tx, moment, ref);
    if (memory.state.kind === 'SYSTEM') need(scope, 'ADMIN');
    await change(memory, moment, tx);
    await settle(tx, moment);
    return moment.journal.get('memory', ref.id);
  });
}

type Simple = Exclude<Move, 'admitted' | 'superseded' | 'edited' | 'archived'>;

export function move(
  { journal }: Moment,
  memory: Memory,
  name: Simple,
  state: Partial<MemoryState>,
  cause?: Draft,
): void {
  const changes = [put(revised(memory, { ...state, status: statusAfter(memory, name) }))];
  journal.emit({ type: `memory.${name}`, space: memory.space, cause, changes });
}

export function archive({ journal }: Moment, memory: Memory, rule: string): void {
  const changes = [put(revised(memory, { status: statusAfter(memory, 'archived'), core: false }))];
  journal.emit({ type: 'memory.archived', space: memory.space, data: { rule }, changes });
}

export async function archiveMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'WRITE');
  return changeMemory(core, scope, ref, (memory, moment) => {
    if (memory.state.core) need(scope, 'ADMIN', 'REVIEW');
    archive(moment, memory, 'request');
  });
}

export async function restoreMemory(core: Core, scope: Scope, ref: MemoryRef): Promise<Memory> {
  need(scope, 'WRITE');
  return changeMemory(core, scope, ref, (memory, moment) =>
    move(moment, memory, 'restored', { touchedAt: moment.now, decayed: false }),
  );
}

export async function pinMemory(core: Core, scope: Scope, ref: MemoryRef, pinned: boolean): Promise<Memory> {
  need(scope, 'WRITE');
  return changeMemory(core, scope, ref, (memory, moment) =>
    move(moment, memory, pinned ? 'pinned' : 'unpinned', { pinned, decayed: false }),
  );
}

/** Setting the time of an erasure is as good as asking for one. */
export async function retainMemory(
  core: Core,
  scope: Scope,
  request: MemoryRef & { until?: Instant | null },
): Promise<Memory> {
  need(scope, 'FORGET');
  return changeMemory(core, scope, request, (memory, moment) =>
    move(moment, memory, 'retained', { retainUntil: request.until ?? null }),
  );
}
