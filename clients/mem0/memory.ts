import type { z } from 'zod';
import { Mem0GetDocument, type Mem0MemoryFragment, type Mem0SourcesFragment } from '../generated/operations.ts';
import { MemtrailError } from '../sdk/errors.ts';
import type { Ask } from './ask.ts';
import type { Fields } from './filters.ts';
import { IDS, ownerOf } from './owners.ts';
import type * as shapes from './shapes.ts';

export type Shown = z.infer<typeof shapes.memory>;

export async function findMemory(ask: Ask, id: string, { evenErased = false } = {}): Promise<Mem0MemoryFragment> {
  const { memory } = await ask(Mem0GetDocument, { id });
  if (memory && (evenErased || !['FORGOTTEN', 'REJECTED', 'WITHHELD', 'UNDONE'].includes(memory.status))) return memory;
  throw new MemtrailError('NOT_FOUND', 'There is no such memory.');
}

export function labelsOf({ evidence }: Mem0SourcesFragment): Fields[] {
  return evidence.nodes.map(({ source }) => (source.metadata ?? {}) as Fields);
}

/** A fact that was said in several places shows the ids and metadata of the one that was asked about. */
export function show(memory: Mem0MemoryFragment, pinned: Fields = {}): Shown {
  const { id, space, status, verbatim, categories, at, evidence, supersededBy } = memory;
  const asked = Object.entries(pinned);
  const owner = ownerOf(space ?? '');
  const withOwner = (labels: Fields): Fields => ({ [`${owner.kind}_id`]: owner.name, ...labels });
  const isAsked = (labels: Fields): boolean => asked.every(([name, value]) => withOwner(labels)[name] === value);
  const labels = withOwner(labelsOf(memory).find(isAsked) ?? pinned);
  const metadata = Object.entries(labels).filter(([name]) => !IDS.some((one) => one === name));
  const idOf = (name: string): string | null => (labels[name] == null ? null : String(labels[name]));

  // What replaced a fact under another agent, app or run does not show through.
  const isOutdated = status === 'SUPERSEDED' && !verbatim && (!supersededBy || labelsOf(supersededBy).some(isAsked));
  const first = evidence.nodes[0]?.source;
  // A program puts these texts into a prompt bare, where they would all read as the user's.
  const voice = first?.role === 'ASSISTANT' ? 'The assistant said: ' : first?.role === 'TOOL' ? 'A tool said: ' : '';
  const text = memory.text && (verbatim ? voice : '') + memory.text;
  return {
    id,
    memory: text && isOutdated ? `[outdated: ${text}]` : text,
    user_id: idOf('user_id'),
    agent_id: idOf('agent_id'),
    app_id: idOf('app_id'),
    run_id: idOf('run_id'),
    metadata: metadata.length > 0 ? Object.fromEntries(metadata) : null,
    categories,
    created_at: first?.at ?? at,
    updated_at: at,
    status,
    verbatim,
  };
}

export function only(fields: string[] | undefined, shown: Shown): Partial<Shown> & { id: string } {
  if (!fields) return shown;
  return { ...Object.fromEntries(Object.entries(shown).filter(([name]) => fields.includes(name))), id: shown.id };
}
