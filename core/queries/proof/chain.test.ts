import { expect, test } from '@jest/globals';
import { atOnce } from '../../base/pace.ts';
import { EMPTY_HEAD } from '../../ledger/envelope.ts';
import { seal } from '../../ledger/seal.ts';
import { Chain } from './chain.ts';

function eventsBy(actor: string) {
  const draft = () => ({ type: 'source.dropped', space: null, data: { rule: 'triage.filler' } });
  const stamp = { tenant: 'tenant', actor, at: '2026-01-01T00:00:00.000Z' };
  return atOnce(seal(EMPTY_HEAD, stamp, [draft(), draft(), draft()])).events;
}

function problemsOf(events) {
  const chain = new Chain('tenant', []);
  for (const { envelope, hash } of events) chain.add({ position: envelope.position, hash, envelope });
  return JSON.stringify(chain.problems);
}

test('with no checkpoint and no stored hashes, the links alone give a rewritten event away', () => {
  const events = eventsBy('ana');
  expect(problemsOf(events)).toBe('[]');
  expect(problemsOf(events.with(0, eventsBy('ben')[0]))).toContain('Event 2 does not follow event 1');
});
