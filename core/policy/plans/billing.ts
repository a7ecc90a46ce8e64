/**
 * What Stripe's events add up to. They may come twice and in any order, so each answer here depends only on which
 * events have come, and never on when.
 */
import type { BillingNotice } from '../../base/records.ts';

/** A subscription's last second with events says where it stands. Earlier ones only settle a circle: see `lastOf`. */
const SECONDS_KEPT = 8;

export function withNotice(notices: readonly BillingNotice[], notice: BillingNotice): BillingNotice[] {
  const others = notices.filter(({ subscription }) => subscription !== notice.subscription);
  const own = notices.filter(({ subscription }) => subscription === notice.subscription);
  if (!own.some(({ event }) => event === notice.event)) own.push(notice);
  return [...others, ...bySecond(own).slice(-SECONDS_KEPT).flat()].sort((a, b) => (a.event < b.event ? -1 : 1));
}

/** The prices that the tenant's subscriptions pay for now. */
export function paidPrices(notices: readonly BillingNotice[]): string[] {
  return [...new Set(notices.map(({ subscription }) => subscription))].flatMap((id) => {
    const own = notices.filter(({ subscription }) => subscription === id);
    return own.some(({ ended }) => ended) ? [] : bySecond(own).reduce<string[]>(lastOf, []);
  });
}

function bySecond(notices: readonly BillingNotice[]): BillingNotice[][] {
  const seconds = [...new Set(notices.map(({ second }) => second))].sort((a, b) => a - b);
  return seconds.map((each) => notices.filter(({ second }) => second === each));
}

/**
 * Stripe's clock cannot order the events of one second, but each is a step from one state to another. The walk ends in
 * the state that it enters more often than it leaves or, if it goes round in a circle, where it began.
 */
function lastOf(start: string[], steps: BillingNotice[]): string[] {
  const count = (side: 'from' | 'to', state: string[]): number =>
    steps.filter((step) => step[side]?.join() === state.join()).length;
  const rank = (state: string[]): number =>
    2 * (count('to', state) - count('from', state)) + Number(state.join() === start.join());
  // Where events are missing and nothing tells, the customer has the benefit of the doubt.
  return steps.map(({ to }) => to).sort((a, b) => rank(b) - rank(a) || b.length - a.length)[0] ?? start;
}
