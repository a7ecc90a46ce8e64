/** Legal holds. One blocks every erasure of what it covers, whoever or whatever asks, until it is lifted. */
import { Refusal } from '../../base/errors.ts';
import { put } from '../../base/events.ts';
import { newId } from '../../base/ids.ts';
import { LIMITS } from '../../base/limits.ts';
import type { Hold } from '../../base/records.ts';
import { need, type Scope, trustedScope } from '../../base/scope.ts';
import { loadNamed } from '../../queries/load/records.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { Intake } from '../../reading/intake.ts';
import type { Core } from '../core.ts';
import { resumeErasures } from './forget.ts';

export interface HoldRequest {
  target: { space?: string | null; memory?: string | null };
  reason: string;
}

export async function placeHold(core: Core, scope: Scope, { target, reason }: HoldRequest): Promise<Hold> {
  need(scope, 'ADMIN');
  const content = { reason: new Intake().required('reason', reason, LIMITS.noteLength) };
  const memory = target.memory ?? null;
  return core.ledger.commit(scope, async (tx, context) => {
    const { space } =
      memory === null
        ? await loadNamed(tx, context, 'space', spaceFor(core, scope, target.space).id)
        : await loadNamed(tx, context, 'memory', memory);
    const state = { memory, placedAt: context.now, placedBy: scope.actor, liftedAt: null, liftedBy: null };
    const hold: Hold = { kind: 'hold', id: newId(), serial: 0, space, state, content };
    context.journal.emit({
      type: 'hold.placed',
      space,
      data: { hold: hold.id },
      changes: [put(hold)],
      concerns: memory ? [memory] : [],
    });
    return hold;
  });
}

/** The erasures that it put off run at once. */
export async function liftHold(core: Core, scope: Scope, id: string): Promise<Hold> {
  need(scope, 'ADMIN');
  const lifted = await core.ledger.commit(scope, async (tx, context) => {
    const hold = await loadNamed(tx, context, 'hold', id);
    const { space, state } = hold;
    if (state.liftedAt) throw new Refusal('CONFLICT', 'The hold is already lifted.');
    const next = { ...hold, state: { ...state, liftedAt: context.now, liftedBy: scope.actor } };
    context.journal.emit({
      type: 'hold.lifted',
      space,
      data: { hold: id },
      changes: [put(next)],
      concerns: state.memory ? [state.memory] : [],
    });
    return next;
  });
  await resumeErasures(core, trustedScope(scope.tenant, 'worker:erasure'), false);
  return lifted;
}
