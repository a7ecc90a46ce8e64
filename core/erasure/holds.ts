/** Legal holds. One blocks every erasure of what it covers, whoever or whatever asks, until it is lifted. */
import { need, type Scope, spaceFor, trustedScope } from '../access/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { type Hold, loadNamed, newId, put } from '../ledger/index.ts';
import { LIMITS } from '../limits.ts';
import { resumeErasures } from './forget.ts';

export interface HoldRequest {
  target: { space?: string | null; memory?: string | null };
  reason: string;
}

export async function placeHold(core: Core, scope: Scope, { target, reason }: HoldRequest): Promise<Hold> {
  need(scope, 'ADMIN');
  const content = { reason: new Intake().required('reason', reason, LIMITS.noteLength) };
  const memory = target.memory ?? null;
  return core.ledger.commit(scope, async (tx, moment) => {
    const { space } =
      memory === null
        ? await loadNamed(tx, moment, 'space', spaceFor(core, scope, target.space).id)
        : await loadNamed(tx, moment, 'memory', memory);
    const state = { memory, placedAt: moment.now, placedBy: scope.actor, liftedAt: null, liftedBy: null };
    const hold: Hold = { kind: 'hold', id: newId(), serial: 0, space, state, content };
    moment.journal.emit({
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
  const lifted = await core.ledger.commit(scope, async (tx, moment) => {
    const hold = await loadNamed(tx, moment, 'hold', id);
    const { space, state } = hold;
    if (state.liftedAt) throw new Refusal('CONFLICT', 'The hold is already lifted.');
    const next = { ...hold, state: { ...state, liftedAt: moment.now, liftedBy: scope.actor } };
    moment.journal.emit({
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
