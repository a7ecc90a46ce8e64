import { type Draft, put, revised } from '../../base/events.ts';
import type { Memory } from '../../base/records.ts';
import type { RuleContext } from '../context.ts';
import { statusAfter } from './states.ts';

/** Closes a memory's validity where its successor's begins, and keeps it as history. */
export function supersede({ journal }: RuleContext, old: Memory, successor: Memory, cause?: Draft): Draft {
  const { validFrom = null, validTo = null } = successor.content ?? {};
  const tellsOfEnd = successor.state.status === 'SUPERSEDED' || (validTo !== null && validTo <= successor.state.at);
  const end = (tellsOfEnd ? validTo : validFrom) ?? successor.state.at;
  const start = old.content?.validFrom ?? end;
  const state = {
    status: statusAfter(old, 'superseded'),
    supersededBy: successor.id,
    conflictsWith: null,
    core: false,
  } as const;
  const closed = revised(old, state, { validTo: start > end ? start : end });
  return journal.emit({ type: 'memory.superseded', space: old.space, cause, changes: [put(closed)] });
}
