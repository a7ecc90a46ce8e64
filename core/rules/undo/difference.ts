/**
 * Applies to the stored records only what differs between two worlds. Where deciding again comes out otherwise than
 * it first did, say under a newer extractor, it does so in both, and so changes nothing.
 */
import { canonicalJson } from '../../base/ids.ts';
import { isErased } from '../../base/memory-text.ts';
import type { Evidence, Memory, Source } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';
import { SPLIT, stands, unveiled } from './history.ts';
import { sourcesAfter, supportedBy, touchedBy } from './marks.ts';
import { keyOf, proposalOf, type Statement } from './statements.ts';
import type { World } from './world.ts';

/** The records that change, as they will be. The memories are unveiled, and their versions are not yet raised. */
export interface Difference {
  sources: Map<string, Source>;
  memories: Map<string, Memory>;
}

/** What the rest of the product keeps up, whatever was said. */
const KEPT = new Set(['version', 'createdAt', 'decayed', 'hidden', 'outdated', 'withheldBy', 'withheldFrom']);

export function differenceOf(
  context: RuleContext,
  marked: ReadonlyMap<string, Source>,
  statements: readonly Statement[],
  before: World,
  after: World,
): Difference {
  const { journal } = context;
  const next: Difference = { sources: new Map(marked), memories: new Map() };
  const current = (id: string): Memory => next.memories.get(id) ?? unveiled(journal.get('memory', id));
  const change = (id: string, state: Partial<Memory['state']>): void => {
    const memory = current(id);
    next.memories.set(id, { ...memory, state: { ...memory.state, ...state } });
  };
  const cite = ({ id }: Source, index: number, memory: string, corrected: boolean): void => {
    const source = next.sources.get(id) ?? journal.get('source', id);
    const { corrected: was, formerly: first, ...item } = source.state.evidence[index]!;
    if (item.memory === memory && Boolean(was) === corrected) return;
    const formerly = first ?? item.memory;
    const cited: Evidence = {
      ...item,
      memory,
      ...(corrected && { corrected }),
      ...(formerly !== memory && { formerly }),
    };
    next.sources.set(id, { ...source, state: { ...source.state, evidence: source.state.evidence.with(index, cited) } });
  };

  const moves: { from: Memory; to: string }[] = [];
  const storedAs = new Map<string, string>();
  for (const statement of statements) {
    const { source, index, cited } = statement;
    const key = keyOf(statement);
    const landed = after.landed.get(key);
    if (landed === undefined) continue;
    const to = landed === before.landed.get(key) ? cited.id : landed;
    const reworded = !before.landed.has(key) || before.corrected.has(key) !== after.corrected.has(key);
    cite(source, index, to, reworded ? after.corrected.has(key) : Boolean(source.state.evidence[index]?.corrected));
    if (to !== cited.id) moves.push({ from: cited, to });
    if (!storedAs.has(landed) || to === landed) storedAs.set(landed, to);
  }

  for (const [id, memory] of after.memories) {
    const stored = journal.find('memory', id);
    if (storedAs.get(id) !== id || (stored && isErased(stored.state.status))) continue;
    const [supersededBy = null, conflictsWith = null] = [memory.state.supersededBy, memory.state.conflictsWith].map(
      (other) => storedAs.get(other ?? ''),
    );
    const wanted = { ...memory, state: { ...memory.state, supersededBy, conflictsWith } };
    if (!stored) next.memories.set(id, born(context, wanted));
    else if (canonicalJson(memory) !== canonicalJson(before.memories.get(id)))
      next.memories.set(id, merged(unveiled(stored), before.memories.get(id), memory, wanted));
  }

  const supported = supportedBy(sourcesAfter(journal, next.sources));
  for (const { from, to } of moves) {
    change(to, { withheldBy: [...new Set([...current(to).state.withheldBy, ...from.state.withheldBy])] });
    if (!supported.has(from.id)) change(from.id, { rule: SPLIT, derivedFrom: [to] });
  }
  for (const id of [...touchedBy(journal, marked), ...moves.map(({ from }) => from.id)]) {
    if (!supported.has(id) && current(id).content) change(id, { status: 'UNDONE', core: false, conflictsWith: null });
  }

  // The rules may not have found again what a fact that is now undone did to another.
  const isUndone = (id: string | null): boolean => next.memories.get(id ?? '')?.state.status === 'UNDONE';
  for (const { id } of journal.all('memory')) {
    const { status, supersededBy, conflictsWith } = current(id).state;
    if (isUndone(conflictsWith)) change(id, { conflictsWith: null });
    if (status !== 'SUPERSEDED' || !isUndone(supersededBy)) continue;
    const {
      state: { rule, derivedFrom },
    } = current(supersededBy!);
    if (rule === SPLIT) change(id, { supersededBy: derivedFrom[0] });
    else {
      const { state, content, ...rest } = current(id);
      const ended = { status: 'ACTIVE', supersededBy: null } as const;
      next.memories.set(id, {
        ...rest,
        state: { ...state, ...ended },
        content: content && { ...content, validTo: null },
      });
    }
  }

  const said = new Map(statements.map((statement) => [keyOf(statement), statement]));
  const splits = new Map<string, string>();
  for (const source of sourcesAfter(journal, next.sources)) {
    for (const [index, item] of source.state.evidence.entries()) {
      if (stands(source, item) || !(next.memories.has(item.memory) || journal.has(item.memory))) continue;
      const fact = current(item.memory);
      if (fact.state.status === 'UNDONE' || !fact.content) continue;
      const split = splitOff(context, fact, source, item, said.get(keyOf({ source, index })));
      const words = `${fact.id} ${split.content?.text}`;
      if (!splits.has(words)) {
        splits.set(words, split.id);
        next.memories.set(split.id, split);
      }
      cite(source, index, splits.get(words)!, false);
    }
  }
  return next;
}

function born({ now }: RuleContext, memory: Memory): Memory {
  const state = { version: 0, createdAt: now, withheldBy: [], withheldFrom: null };
  return {
    ...memory,
    serial: 0,
    state: { ...memory.state, ...state },
    content: memory.content && { ...memory.content },
  };
}

/** Takes from `wanted` each field that differs between the two worlds. */
function merged(stored: Memory, before: Memory | undefined, after: Memory, wanted: Memory): Memory {
  const merge = <Part extends 'state' | 'content'>(part: Part): Memory[Part] => {
    const value = (memory: Memory, field: string): unknown => (memory[part] as Record<string, unknown> | null)?.[field];
    const differs = (a: Memory | undefined, b: Memory, field: string): boolean =>
      !a || canonicalJson(value(a, field)) !== canonicalJson(value(b, field));
    const fields = Object.keys(wanted[part] ?? {}).filter(
      (field) => !KEPT.has(field) && differs(before, after, field) && differs(stored, wanted, field),
    );
    if (fields.length === 0) return stored[part];
    return {
      ...stored[part],
      ...Object.fromEntries(fields.map((field) => [field, value(wanted, field)])),
    } as Memory[Part];
  };
  return { ...stored, state: merge('state'), content: merge('content') };
}

/** The undone record for what one source said of a fact that lives on. */
function splitOff(context: RuleContext, fact: Memory, source: Source, item: Evidence, said?: Statement): Memory {
  const own = said && said.form !== 'kept' ? said.own : proposalOf(fact, item);
  const { text, validFrom, validTo, categories, kind, atomic, confidence, extractor } = own;
  const triples = own.claims.map(({ triple }) => ({ ...triple, subjectEntity: '', objectEntity: '' }));
  const { speaker = null, title = null } = source.content ?? {};
  const { state, content, ...rest } = born(context, { ...fact, id: context.newId() });
  return {
    ...rest,
    state: {
      ...{ ...state, kind, atomic, confidence, extractor: extractor.name, extractorVersion: extractor.version },
      ...{ status: 'UNDONE', rule: SPLIT, derivedFrom: [fact.id], supersededBy: null, conflictsWith: null },
      ...{ at: source.state.at, role: source.state.role, statements: 1, core: false, pinned: false },
      withheldBy: fact.state.withheldBy,
    },
    content: content && { ...content, text, speaker, title, triples, validFrom, validTo, categories },
  };
}
