import { Refusal } from '../base/errors.ts';
import { put } from '../base/events.ts';
import type { Space } from '../base/records.ts';
import type { NamedSpace } from '../base/scope.ts';
import type { RuleContext } from './context.ts';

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
