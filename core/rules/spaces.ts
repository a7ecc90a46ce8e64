import { Refusal } from '../base/errors.ts';
import { type Change, put } from '../base/events.ts';
import type { Consent, Hold, Space } from '../base/records.ts';
import type { NamedSpace } from '../base/scope.ts';
import type { RuleContext } from './context.ts';
import type { Records } from './records.ts';

/** Makes a space on its first use, and again on the first use of its name after it was erased. It must have been loaded. */
export function openSpace(context: RuleContext, { id, name }: NamedSpace): void {
  const stored = context.journal.find('space', id);
  if (stored?.state.erasure) {
    throw new Refusal('CONFLICT', 'The space is waiting to be erased, and takes nothing new until that is done.');
  }
  if (stored?.content) return;
  const state = { createdAt: context.now, since: context.head.serial + 1, erasure: null };
  const space: Space = { kind: 'space', id, serial: stored?.serial ?? 0, space: id, state, content: { name } };
  context.journal.emit({ type: 'space.created', space: id, changes: [put(space)] });
}

/** Stores a consent or a hold with its space's name anew, since a restore may have to make that space again for it. */
export function withSpace(journal: Records, record: Consent | Hold): Change[] {
  const space = journal.find('space', record.space);
  return space?.content ? [put(record), put({ ...space, content: { ...space.content } })] : [put(record)];
}
