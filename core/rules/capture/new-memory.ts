import { sensitivityOf } from '../../base/categories.ts';
import type { Draft } from '../../base/events.ts';
import type { Memory, MemoryContent, MemoryState } from '../../base/records.ts';
import type { Verdict } from '../../policy/judge.ts';
import type { RuleContext } from '../context.ts';
import { gist } from './clauses.ts';
import { topicKey } from './known-facts.ts';

type Given = Pick<MemoryState, 'kind' | 'status' | 'rule' | 'at' | 'role'> & Partial<MemoryState>;

export function newMemory(
  { now, newId }: RuleContext,
  space: string,
  state: Given,
  content: Pick<MemoryContent, 'text'> & Partial<MemoryContent>,
): Memory {
  const words = { speaker: null, triples: [], ...content };
  return {
    kind: 'memory',
    id: newId(),
    serial: 0,
    space,
    state: {
      verbatim: false,
      atomic: false,
      version: 1,
      createdAt: now,
      confidence: 1,
      importance: 0.5,
      sensitivity: sensitivityOf(content.categories ?? []),
      extractor: null,
      extractorVersion: null,
      checker: null,
      support: null,
      statements: 1,
      pinned: false,
      core: false,
      retainUntil: null,
      touchedAt: now,
      decayed: false,
      feedback: 0,
      outcomes: 0,
      withheldBy: [],
      withheldFrom: null,
      derivedFrom: [],
      supersededBy: null,
      conflictsWith: null,
      thread: null,
      turn: null,
      follows: null,
      hidden: [],
      outdated: [],
      ...state,
    },
    content: {
      title: null,
      mentions: [],
      validFrom: null,
      validTo: null,
      findings: [],
      categories: [],
      ...words,
      utcOffset: content.utcOffset ?? null,
      topic: state.role === 'USER' && !state.verbatim ? topicKey(space, words.speaker, gist({ content: words })) : null,
    },
  };
}

/** The event that stores a memory under a verdict. The caller adds the change. */
export function storedEvent(space: string, { status, rule }: Verdict, cause: Draft): Draft {
  const type = ({ ACTIVE: 'memory.saved', PENDING: 'memory.held', QUARANTINED: 'memory.quarantined' } as const)[status];
  return { type, space, cause, data: { rule } };
}
