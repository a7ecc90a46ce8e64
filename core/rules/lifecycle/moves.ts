import { Refusal } from '../../base/errors.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import type { Memory, MemoryState } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';
import { Records } from '../records.ts';
import { checkVersion, type Move, statusAfter } from './states.ts';

export interface MemoryRef {
  id: string;
  expectedVersion?: number | null;
}

/** The memory that a command is to change, as the caller saw it. */
export function toChange(journal: Records, { id, expectedVersion }: MemoryRef): Memory {
  const memory = journal.named('memory', id);
  if (journal.named('space', memory.space).state.erasure || memory.state.status === 'WITHHELD') {
    throw new Refusal(
      'CONFLICT',
      'The memory is withheld, for an erasure that is waiting or a consent that was withdrawn.',
    );
  }
  checkVersion(memory, expectedVersion);
  return memory;
}

type Simple = Exclude<Move, 'admitted' | 'superseded' | 'edited' | 'archived'>;

export function move(
  { journal }: RuleContext,
  memory: Memory,
  name: Simple,
  state: Partial<MemoryState>,
  cause?: Draft,
): void {
  const changes = [put(revised(memory, { ...state, status: statusAfter(memory, name) }))];
  journal.emit({ type: `memory.${name}`, space: memory.space, cause, changes });
}

export function archive({ journal }: RuleContext, memory: Memory, rule: string): void {
  const changes = [put(revised(memory, { status: statusAfter(memory, 'archived'), core: false }))];
  journal.emit({ type: 'memory.archived', space: memory.space, data: { rule }, changes });
}
