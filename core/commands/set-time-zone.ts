import { put } from '../base/events.ts';
import type { Space } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import { timeZoneNamed } from '../base/zones.ts';
import { load } from '../queries/load/records.ts';
import { spaceFor } from '../queries/spaces.ts';
import { openSpace } from '../rules/spaces.ts';
import type { Core } from './core.ts';
import { execute } from './execute.ts';

/** It bears on what is said from now on. What was stored keeps the dates that it was given. */
export async function setTimeZone(
  core: Core,
  scope: Scope,
  input: { space?: string | null; timeZone?: string | null },
): Promise<Space> {
  need(scope, 'WRITE');
  const named = spaceFor(core, scope, input.space);
  const timeZone = input.timeZone == null ? null : timeZoneNamed(input.timeZone);
  return execute(core, scope, {
    load: (tx, context) => load(tx, context, 'space', [named.id]),
    decide(context) {
      openSpace(context, named);
      const stored = context.journal.get('space', named.id);
      if (!stored.content || (stored.content.timeZone ?? null) === timeZone) return stored;
      const space = { ...stored, content: { ...stored.content, timeZone } };
      context.journal.emit({ type: 'space.zoned', space: space.id, changes: [put(space)] });
      return space;
    },
  });
}
