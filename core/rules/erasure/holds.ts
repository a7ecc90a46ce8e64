import { Refusal } from '../../base/errors.ts';
import { put } from '../../base/events.ts';
import type { Hold } from '../../base/records.ts';
import { overlaps } from '../../base/spans.ts';
import { evenOut } from '../../base/words.ts';
import type { RuleContext } from '../context.ts';
import { Records } from '../records.ts';
import { withSpace } from '../spaces.ts';
import type { Trace } from './trace.ts';

/** Whether a legal hold covers a word that the trace would erase, or anything in a space that is to go whole. */
export function isUnderHold(
  journal: Records,
  { erased, cuts, named = new Set() }: Pick<Trace, 'erased' | 'cuts'> & Partial<Trace>,
  wholeSpaces: readonly string[] = [],
): boolean {
  const holds = journal.all('hold').filter(({ state }) => !state.liftedAt);
  if (holds.length === 0) return false;
  const covered = new Set([...erased, ...named].flatMap((id) => [id, journal.get('memory', id).space]));
  for (const [id, spans] of cuts) {
    const { space, state } = journal.get('source', id);
    covered.add(space);
    for (const { memory, span } of state.evidence) if (spans.some((cut) => overlaps(cut, span))) covered.add(memory);
  }
  return holds.some(({ space, state }) => wholeSpaces.includes(space) || covered.has(state.memory ?? space));
}

/** With no `memory`, it covers all of the space. One that stands for the same reason is not placed again. */
export function place(
  { journal, scope, now, newId }: RuleContext,
  { space, memory }: { space: string; memory: string | null },
  content: NonNullable<Hold['content']>,
): Hold {
  const standing = journal
    .all('hold')
    .filter((hold) => hold.space === space && hold.state.memory === memory && !hold.state.liftedAt)
    .find((hold) => evenOut(hold.content?.reason ?? '') === evenOut(content.reason));
  if (standing) return standing;
  const state = { memory, placedAt: now, placedBy: scope.actor, liftedAt: null, liftedBy: null };
  const hold: Hold = { kind: 'hold', id: newId(), serial: 0, space, state, content };
  journal.emit({
    type: 'hold.placed',
    space,
    data: { hold: hold.id },
    changes: withSpace(journal, hold),
    concerns: memory ? [memory] : [],
  });
  return hold;
}

export function lift({ journal, scope, now }: RuleContext, id: string): Hold {
  const hold = journal.named('hold', id);
  const { space, state } = hold;
  if (state.liftedAt) throw new Refusal('CONFLICT', 'The hold is already lifted.');
  const next = { ...hold, state: { ...state, liftedAt: now, liftedBy: scope.actor } };
  journal.emit({
    type: 'hold.lifted',
    space,
    data: { hold: id },
    changes: [put(next)],
    concerns: state.memory ? [state.memory] : [],
  });
  return next;
}
