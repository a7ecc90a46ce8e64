/**
 * An undo decides the memories around some writes twice, with those writes and without, and stores the difference.
 * Undoing an undo is the same, the other way round.
 */
import { type Draft, put, revised } from '../../base/events.ts';
import { canonicalJson } from '../../base/ids.ts';
import type { Memory, Source, Undo } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';
import { Names } from '../names.ts';
import { differenceOf } from './difference.ts';
import { type History, isTakenBack, stands, type Step, unveiled, veiled } from './history.ts';
import { actsIn } from './replay.ts';
import { type Dependent, reviewAfter } from './reviews.ts';
import { keyOf, type Statement } from './statements.ts';
import { type Script, type World, worldOf } from './world.ts';

/** One space's part of an undo. `loadUndoBatches` brings it. */
export interface UndoBatch {
  space: string;
  marked: Map<string, Source>;
  history: History;
  statements: Statement[];
  /** The undos of keys' acts that are in force before this one, and after. */
  undos: { before: Undo[]; after: Undo[] };
}

/** `inForce` are the stored undos of keys' acts. In a batch that is not `withActs`, this one's are out on both sides. */
export function undosAround(undo: Undo, inForce: readonly Undo[], withActs: boolean): UndoBatch['undos'] {
  const others = inForce.filter(({ id }) => id !== undo.id && id !== undo.state.lifts);
  const all = [...others, undo];
  if (!withActs) return { before: all, after: all };
  return undo.state.lifts ? { before: all, after: others } : { before: others, after: all };
}

/** Gives what others did on the strength of the undone writes. */
export function undoBatch(
  context: RuleContext,
  { id: undo, state: { lifts } }: Undo,
  batch: UndoBatch,
  cause?: Draft,
): Dependent[] {
  const { journal } = context;
  const { space, marked, history, statements, undos } = batch;
  const ids = new Map<string, string>();
  const script: Script = {
    ...{ space, history, statements, acts: [...history.steps.values()].flatMap(actsIn) },
    idFor: (statement) =>
      ids.get(keyOf(statement)) ?? ids.set(keyOf(statement), context.newId()).get(keyOf(statement))!,
  };
  const standsIn = (source: Source, index: number): boolean => stands(source, source.state.evidence[index]!);
  const before = worldOf(context, script, {
    says: ({ source, index }) => standsIn(source, index),
    does: (step) => !isTakenBack(step, undos.before),
    byRules: new Set(),
  });
  const after = worldOf(context, script, {
    says: ({ source, index }) => standsIn(marked.get(source.id) ?? source, index),
    does: (step) => !isTakenBack(step, undos.after),
    byRules: before.reproduced,
  });
  const { sources, memories } = differenceOf(context, marked, statements, before, after);

  const data = { undo };
  for (const source of sources.values()) {
    const type = !marked.has(source.id) ? 'source.reassigned' : lifts ? 'source.reinstated' : 'source.undone';
    journal.emit({ type, space, cause, data, changes: [put(source)] });
  }
  const names = new Names(context, space);
  const changed = [...memories.values()].flatMap((memory) => {
    const stored = journal.find('memory', memory.id);
    if (
      stored &&
      memory.content === stored.content &&
      canonicalJson(veiled(memory).state) === canonicalJson(stored.state)
    )
      return [];
    const was = stored && unveiled(stored);
    const since = was ? exposedSince(was, memory, history.steps.get(memory.id) ?? []) : null;
    // By this, undoing the undo finds what the fact had been replaced by.
    const concerns =
      was?.state.supersededBy && was.state.supersededBy !== memory.state.supersededBy ? [was.state.supersededBy] : [];
    const event = journal.emit({ type: typeOf(was, memory), space, cause, concerns, data: { undo, since } });
    const triples = memory.content === stored?.content ? undefined : memory.content?.triples;
    const linked = triples && { triples: triples.map((triple) => names.link(triple, event)) };
    journal.amend(event, put(veiled(revised(memory, {}, linked))));
    return [{ was, now: memory, event }];
  });
  regroup(context, space, before, after, cause);
  return reviewAfter(context, changed, before, after, cause);
}

function typeOf(
  was: Memory | undefined,
  { state }: Memory,
): 'memory.undone' | 'memory.reinstated' | 'memory.redecided' {
  const from = was?.state.status;
  if (state.status === 'UNDONE' && from !== 'UNDONE') return 'memory.undone';
  const returns = from === 'UNDONE' ? state.status !== from : from === 'SUPERSEDED' && state.status === 'ACTIVE';
  return returns ? 'memory.reinstated' : 'memory.redecided';
}

/** The position from which a recall of the memory showed what is taken back; null where none did. */
function exposedSince(was: Memory, now: Memory, story: readonly Step[]): number | null {
  const { status, derivedFrom } = now.state;
  const joined = derivedFrom[0] !== was.state.derivedFrom[0];
  if (was.state.status === 'UNDONE') return null;
  if (status === 'UNDONE') return joined ? null : 0;
  if (was.content?.text !== now.content?.text)
    return story.find(({ memory }) => memory.content?.text === was.content?.text)?.position ?? 0;
  return status !== was.state.status && (status === 'PENDING' || status === 'QUARANTINED') ? 0 : null;
}

function regroup({ journal }: RuleContext, space: string, before: World, after: World, cause?: Draft): void {
  for (const entity of journal.all('entity')) {
    const state = after.entities.get(entity.id);
    if (!state || canonicalJson(state) === canonicalJson(before.entities.get(entity.id))) continue;
    if (state.sameAs !== null && !journal.has(state.sameAs)) continue;
    const type = state.sameAs === null ? 'entity.split' : 'entity.merged';
    journal.emit({ type, space, cause, changes: [put({ ...entity, state })] });
  }
}
