import type { Memory, MemoryKind, MemoryStatus } from '../sdk/index.ts';
import { table } from './table.ts';

export const KINDS: MemoryKind[] = ['EPISODIC', 'SEMANTIC', 'PROCEDURAL', 'PROJECT', 'KNOWLEDGE', 'SYSTEM'];
export const STATUSES: MemoryStatus[] = [
  'ACTIVE',
  'PENDING',
  'QUARANTINED',
  'SUPERSEDED',
  'ARCHIVED',
  'UNDONE',
  'WITHHELD',
  'REJECTED',
  'FORGOTTEN',
];

/** A memory's text, after its status where that is not the usual one. */
export function describe({ status, text }: Memory): string {
  return [status === 'ACTIVE' ? '' : `(${status.toLowerCase()})`, text ?? ''].join(' ').trim();
}

export function formOf({ verbatim }: Memory): string {
  return verbatim ? 'verbatim' : 'fact';
}

export function memoryTable(memories: Memory[]): string {
  const rows = memories.map((memory) => [memory.id, memory.at.slice(0, 10), formOf(memory), describe(memory)]);
  return rows.length > 0 ? table(['id', 'said', 'form', 'text'], rows) : 'No memories.';
}
