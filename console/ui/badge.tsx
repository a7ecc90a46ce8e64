import type { ReactNode } from 'react';
import type { LiveState } from '../data/index.ts';
import { words } from './format.ts';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info';

const TONES: Record<Exclude<Tone, 'neutral' | 'accent'>, string[]> = {
  good: [
    'ACTIVE',
    'LEARNED',
    'RESTORED',
    'CERTAIN',
    'CLEARED',
    'SAVE',
    'APPROVED',
    'GRANTED',
    'COMPLETED',
    'SUCCEEDED',
  ],
  warn: [
    'PENDING',
    'QUARANTINED',
    'PENDING_APPROVAL',
    'QUARANTINE',
    'OPEN',
    'POSSIBLE',
    'HELD',
    'WITHHELD',
    'WAITING',
    'RETRYING',
    'DEGRADED',
    'FINDINGS',
    'FALLBACK',
  ],
  bad: ['BLOCK', 'DROPPED', 'BLOCKED', 'REJECTED', 'FORGOTTEN', 'FAILED', 'ABANDONED', 'REVOKED'],
  info: ['CHANGED', 'UPDATE_EXISTING', 'RUNNING', 'DUE', 'SENSITIVE', 'PERSONAL'],
};

const NAMES: Record<string, string> = {
  SAVE: 'Saved',
  QUARANTINE: 'Quarantined',
  PENDING_APPROVAL: 'Held for approval',
  BLOCK: 'Blocked',
  DROP_LOW_UTILITY: 'Not kept',
  UPDATE_EXISTING: 'Updated',
  MERGE_WITH_EXISTING: 'Already known',
  CONFIRM_FORGET: 'Asked to forget',
};

export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

/** Any value of the API's enums, in words and in its colour. One that is new to the console is neutral. */
export function State({ value }: { value: string }): ReactNode {
  const tone = Object.entries(TONES).find(([, values]) => values.includes(value))?.[0] as Tone | undefined;
  return <Badge tone={tone}>{NAMES[value] ?? words(value)}</Badge>;
}

export function LiveBadge({ state }: { state: LiveState }): ReactNode {
  const text =
    state instanceof Error ? 'Not live' : { connecting: 'Connecting', live: 'Live', lost: 'Reconnecting' }[state];
  return (
    <span role="status" className={`live ${state === 'live' ? 'on' : ''}`}>
      {text}
    </span>
  );
}
