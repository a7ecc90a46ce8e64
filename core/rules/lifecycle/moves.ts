import { type Draft, put, revised } from '../../base/events.ts';
import type { Memory, MemoryState } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';
import { type Move, statusAfter } from './states.ts';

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
