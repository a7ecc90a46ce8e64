import { sha256 } from '../../base/ids.ts';
import type { PlanRecord } from '../../base/records.ts';
import { paidPrices } from './billing.ts';
import type { Plan, Plans } from './file.ts';

export interface PlanInForce {
  plan: Plan;
  setBy: 'OPERATOR' | 'STRIPE' | 'DEFAULT';
}

export function planRecordId(tenant: string): string {
  return sha256('plan', tenant).slice(0, 32);
}

/** Names and prices meet the file only here, so a change to the file applies to what was recorded before it. */
export function planInForce(plans: Plans, record: PlanRecord | undefined): PlanInForce {
  const assigned = plans.all.find(({ name }) => name === record?.state.assigned);
  if (assigned) return { plan: assigned, setBy: 'OPERATOR' };
  const paid = paidPrices(record?.content?.notices ?? []);
  const bought = plans.all.findLast(({ stripePrices }) => stripePrices.some((price) => paid.includes(price)));
  return bought ? { plan: bought, setBy: 'STRIPE' } : { plan: plans.default, setBy: 'DEFAULT' };
}
