import type { PlanFieldsFragment } from '../generated/operations.ts';
import { table } from './table.ts';

const SETTERS = { OPERATOR: 'set by the operator', STRIPE: 'paid through Stripe', DEFAULT: 'the default' };

export function planText({ name, setBy, until, sources, recalls, modelTokens }: PlanFieldsFragment): string {
  const number = (value: number): string => value.toLocaleString('en-US');
  const rows = Object.entries({ sources, recalls, 'model tokens': modelTokens }).map(([meter, { used, limit }]) => [
    meter,
    number(used),
    limit === null ? 'none' : `${number(limit)}${used >= limit ? ' (used up)' : ''}`,
  ]);
  const heading = `The plan is ${name} (${SETTERS[setBy]}). Its counts start again on ${until.slice(0, 10)} (UTC).`;
  return `${heading}\n\n${table(['this month', 'used', 'limit'], rows)}`;
}
