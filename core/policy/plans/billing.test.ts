import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { paidPrices, withNotice } from './billing.ts';

const step = fc.record({ to: fc.constantFrom([], ['small'], ['large']), wait: fc.constantFrom(0, 0, 1, 60) });
const life = fc.record({ steps: fc.array(step, { minLength: 1, maxLength: 8 }), ends: fc.boolean() });

/** Each subscription's events as Stripe would make them, with ids that tell nothing of their order. */
function history(lives, ids) {
  return lives.flatMap(({ steps, ends }, index) => {
    let [second, from] = [0, null];
    return [...steps, ...(ends ? [{ to: [], wait: 0, ended: true }] : [])].map(({ to, wait, ended = false }, at) => {
      second += wait;
      const notice = { subscription: `sub${index}`, event: `evt${ids[index * 10 + at]}`, second, from, to, ended };
      from = to;
      return notice;
    });
  });
}

test('however the events are ordered and repeated, what is paid for is what the last of each subscription said', () => {
  const cases = fc
    .tuple(fc.array(life, { minLength: 1, maxLength: 3 }), fc.uniqueArray(fc.nat(), { minLength: 30, maxLength: 30 }))
    .chain(([lives, ids]) => {
      const events = history(lives, ids);
      const twice = [...events, ...events];
      const delivered = fc.shuffledSubarray(twice, { minLength: twice.length });
      return fc.record({ lives: fc.constant(lives), events: fc.constant(events), delivered });
    });
  fc.assert(
    fc.property(cases, ({ lives, events, delivered }) => {
      const kept = delivered.reduce(withNotice, []);
      const paid = lives.flatMap(({ steps, ends }) => (ends ? [] : steps.at(-1).to));
      expect(paidPrices(kept).sort()).toEqual(paid.sort());
      expect(kept).toEqual(events.reduce(withNotice, []));
    }),
    { seed: 12, numRuns: 700 },
  );
});

test('what is kept of a subscription does not grow with its age', () => {
  const renewals = Array.from({ length: 100 }, (_, month) => ({ event: `evt${month}`, second: month }));
  const usual = { subscription: 'sub', from: ['small'], to: ['small'], ended: false };
  expect(renewals.map((renewal) => ({ ...usual, ...renewal })).reduce(withNotice, [])).toHaveLength(8);
});
