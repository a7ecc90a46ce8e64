import { expect, test } from '@jest/globals';
import { parsePlans, readPlans } from './file.ts';

const FILE = 'default: free\nplans:\n  free:\n    monthly:\n      sources: 10000\n  team:\n';

test('without a file there are no plans, and one that is missing is named', async () => {
  expect(await readPlans({ MEMTRAIL_PLANS: ' ' })).toBeNull();
  await expect(readPlans({ MEMTRAIL_PLANS: 'nowhere.yaml' })).rejects.toThrow('nowhere.yaml, which cannot be read');
});

test('the example is valid', async () => {
  const plans = await readPlans({ MEMTRAIL_PLANS: 'examples/plans.yaml' });
  expect(plans.all.map(({ name }) => name)).toEqual(['free', 'team', 'unlimited']);
});

test.each([
  `\uFEFF${FILE.replaceAll('\n', '\r\n')}`,
  FILE.replaceAll('\n', '\r'),
  FILE.replaceAll(' ', '\u00a0'),
  FILE.replace('10000', '10,000'),
  FILE.replace('10000', '10_000'),
  FILE.replace('default: free', 'default: FREE').replace('team', 'Team'),
])('a file as people save it reads like a clean one: %j', (text) => {
  expect(parsePlans(text, 'p')).toEqual(parsePlans(FILE, 'p'));
});

test.each([
  ['', 'default must name'],
  [FILE.replace('sources', 'source'), 'plans.free.monthly has "source", but takes only sources, recalls, modelTokens'],
  [FILE.replace('10000', '-1'), 'plans.free.monthly.sources must be a whole number'],
  [FILE.replace('10000', ''), 'Leave it out for no limit'],
  [FILE.replace('default: free', 'default: gold'), 'not one of the plans (free, team)'],
  [`${FILE}  Free:\n`, 'two plans named free'],
  [`${FILE}  2:\n`, 'the name "2" must be a letter'],
  [`${FILE}    stripePrices: [p1]\n  big:\n    stripePrices: [p1]\n`, 'p1 is under two plans'],
  [`${FILE}\t- x`, 'line 7'],
])('a fault is named: %j', (text, fault) => {
  expect(() => parsePlans(text, 'p')).toThrow(fault);
});
