import { whoAndWhen, type ImportTotals, type Skip } from '../import/index.ts';
import type { Action } from '../sdk/index.ts';
import { OUTCOMES } from './decisions.ts';
import { table } from './table.ts';
import { plural } from './terminal.ts';

export interface ImportReport extends ImportTotals {
  dryRun: boolean;
  /** Null in a dry run, which asks no server. */
  space: string | null;
  /** The first records, as they are read. Only in a dry run. */
  sample?: { where: string; type: string; at: string | null; role: string | null; from: string | null; text: string }[];
  skippedCount: number;
  /** The first `MOST_SKIPS` of them. */
  skipped: Skip[];
}

export const MOST_SKIPS = 10_000;
const LISTED_SKIPS = 20;

export function importText(report: ImportReport): string {
  const { read, outcomes, sample = [], space } = report;
  const counts = `${plural(read.messages, 'message')}, ${plural(read.facts, 'fact')} and ${plural(read.documents, 'document')}`;
  const ends = Object.entries(outcomes).map(([action, count]) => `${count} ${OUTCOMES[action as Action] ?? action}`);
  const rows = sample.map(({ type, at, role, from, text }) => [type, at, role?.toLowerCase() ?? null, from, text]);
  return [
    report.dryRun ? `Read ${counts}. This was a dry run, so nothing was sent.` : `Read ${counts} for "${space}".`,
    ends.length > 0 ? `Of these: ${ends.join(', ')}.` : '',
    report.id ? `To take this run back: memtrail undo --import ${report.id}` : '',
    ...whoAndWhen(report),
    ...report.notices,
    rows.length > 0 ? `\n${table(['type', 'time', 'role', 'from', 'text'], rows)}` : '',
    report.skippedCount > 0 ? `\nSkipped ${plural(report.skippedCount, 'record')}:\n${skipsText(report)}` : '',
  ]
    .filter(Boolean)
    .join('\n');
}

function skipsText({ skipped, skippedCount }: ImportReport): string {
  if (skippedCount <= LISTED_SKIPS)
    return table(
      ['where', 'why'],
      skipped.map(({ where, reason }) => [where, reason]),
    );
  const counts = new Map<string, number>();
  for (const { reason } of skipped) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  const commonest = [...counts].sort(([, a], [, b]) => b - a).slice(0, LISTED_SKIPS);
  const among =
    skippedCount > skipped.length ? `These counts are of the first ${plural(skipped.length, 'record')}. ` : '';
  return `${table(
    ['count', 'why'],
    commonest.map(([reason, count]) => [count, reason]),
  )}\n${among}--report FILE lists each one.`;
}
