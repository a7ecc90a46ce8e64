/** Legal holds. One blocks every erasure of what it covers, whoever or whatever asks, until it is lifted. */
import { LIMITS } from '../../base/limits.ts';
import type { Hold } from '../../base/records.ts';
import { need, type Scope, trustedScope } from '../../base/scope.ts';
import { loadHolds } from '../../queries/load/erasure.ts';
import { load, loadNamed } from '../../queries/load/records.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { Intake } from '../../reading/intake.ts';
import { lift, place } from '../../rules/erasure/holds.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';
import { resumeErasures } from './forget.ts';

export interface HoldRequest {
  target: { space?: string | null; memory?: string | null };
  reason: string;
}

export async function placeHold(core: Core, scope: Scope, { target, reason }: HoldRequest): Promise<Hold> {
  need(scope, 'ADMIN');
  const content = { reason: new Intake().required('reason', reason, LIMITS.noteLength) };
  const memory = target.memory ?? null;
  const space = memory === null ? spaceFor(core, scope, target.space).id : '';
  return execute(core, scope, {
    async load(tx, context) {
      await loadHolds(tx, context);
      return (await loadNamed(tx, context, memory === null ? 'space' : 'memory', memory ?? space)).space;
    },
    decide: (context, space) => place(context, { space, memory }, content),
  });
}

/** The erasures that it put off run at once. */
export async function liftHold(core: Core, scope: Scope, id: string): Promise<Hold> {
  need(scope, 'ADMIN');
  const lifted = await execute(core, scope, {
    load: (tx, context) => load(tx, context, 'hold', [id]),
    decide: (context) => lift(context, id),
  });
  await resumeErasures(core, trustedScope(scope.tenant, 'worker:erasure'), false);
  return lifted;
}
