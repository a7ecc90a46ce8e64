/** Reading a tenant's plan, and the two ways in which it changes. */
import { Refusal } from '../../base/errors.ts';
import { put } from '../../base/events.ts';
import { canonicalJson } from '../../base/ids.ts';
import type { BillingNotice, PlanRecord } from '../../base/records.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { withNotice } from '../../policy/plans/billing.ts';
import { type Meter, METERS } from '../../policy/plans/file.ts';
import { type PlanInForce, planInForce, planRecordId } from '../../policy/plans/in-force.ts';
import { load } from '../../queries/load/records.ts';
import type { Quotas } from '../../queries/plans/quotas.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

export type PlanStanding = Record<Meter, { limit: number | null; used: number }> & {
  name: string;
  setBy: PlanInForce['setBy'];
  since: Instant;
  until: Instant;
};

/** Null where the operator has set no plans. */
export async function readPlan({ quotas }: Core, scope: Scope): Promise<PlanStanding | null> {
  need(scope, 'ADMIN', 'AUDIT');
  needWholeTenant(scope);
  return quotas && standing(quotas, scope);
}

async function standing(quotas: Quotas, scope: Scope): Promise<PlanStanding> {
  const { plan, setBy, month, used } = await quotas.read(scope);
  const meters = METERS.map((meter) => [meter, { limit: plan.monthly[meter] ?? null, used: used[meter] }]);
  return { ...(Object.fromEntries(meters) as Pick<PlanStanding, Meter>), name: plan.name, setBy, ...month };
}

/** For the operator alone. Null takes the choice back, which leaves the plan to Stripe or the default. */
export async function assignPlan(core: Core, scope: Scope, name: string | null): Promise<PlanStanding> {
  const quotas = quotasOf(core);
  const assigned = name?.trim().toLowerCase() ?? null;
  const names = quotas.plans.all.map((plan) => plan.name);
  if (assigned !== null && !names.includes(assigned)) {
    throw new Refusal('BAD_USER_INPUT', `There is no such plan. The plans are ${names.join(', ')}.`);
  }
  await change(core, scope, 'plan.set', (record) => ({ ...record, state: { assigned } }));
  return standing(quotas, scope);
}

/** For a caller that has checked Stripe's signature. */
export function recordBilling(core: Core, scope: Scope, notice: BillingNotice): Promise<void> {
  return change(core, scope, 'plan.billed', (record) => ({
    ...record,
    content: { notices: withNotice(record.content?.notices ?? [], notice) },
  }));
}

function quotasOf({ quotas }: Core): Quotas {
  if (!quotas) throw new Refusal('BAD_USER_INPUT', 'This server has no plans. Name their file in MEMTRAIL_PLANS.');
  return quotas;
}

/** What changes nothing leaves no event. */
function change(
  core: Core,
  scope: Scope,
  type: 'plan.set' | 'plan.billed',
  revise: (record: PlanRecord) => PlanRecord,
): Promise<void> {
  const { plans } = quotasOf(core);
  const id = planRecordId(scope.tenant);
  return execute(core, scope, {
    load: (tx, context) => load(tx, context, 'plan', [id]),
    decide(context) {
      const before: PlanRecord = context.journal.find('plan', id) ?? {
        kind: 'plan',
        id,
        serial: 0,
        space: null,
        state: { assigned: null },
        content: { notices: [] },
      };
      const after = revise(before);
      if (canonicalJson(after) === canonicalJson(before)) return;
      const data = { plan: planInForce(plans, after).plan.name };
      context.journal.emit({ type, space: null, data, changes: [put(after)] });
    },
  });
}
