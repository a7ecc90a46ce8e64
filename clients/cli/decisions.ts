import type { Action, Capture, Decision } from '../sdk/index.ts';
import { EXIT } from './exit.ts';
import type { Frame } from './frame.ts';
import { table } from './table.ts';

export const OUTCOMES: Record<Action, string> = {
  SAVE: 'saved',
  UPDATE_EXISTING: 'updated',
  MERGE_WITH_EXISTING: 'already known',
  PENDING_APPROVAL: 'awaits approval',
  QUARANTINE: 'quarantined',
  BLOCK: 'blocked',
  DROP_LOW_UTILITY: 'not kept',
  CONFIRM_FORGET: 'asked to forget',
};

export function decisionTable({ decisions }: Capture): string {
  const rows = decisions.map((decision) => [
    OUTCOMES[decision.action] ?? decision.action,
    decision.memory?.id,
    detail(decision),
  ]);
  return rows.length > 0 ? table(['outcome', 'memory', 'detail'], rows) : 'Nothing new was stored.';
}

function detail({ action, memory, rule, reason }: Decision): string {
  const plain = (action === 'SAVE' && !rule.startsWith('image.')) || action === 'MERGE_WITH_EXISTING';
  return [memory?.text, plain && memory?.text ? '' : `(${rule}: ${reason})`].filter(Boolean).join(' ');
}

/** Prints what policy decided. Where it blocked something and kept nothing, the exit code says so. */
export function reportCapture({ print }: Frame<unknown>, capture: Capture): void {
  print(capture, decisionTable);
  const { decisions } = capture;
  if (decisions.some(({ action }) => action === 'BLOCK') && !decisions.some(({ memory }) => memory)) {
    process.exitCode = EXIT.incomplete;
  }
}
