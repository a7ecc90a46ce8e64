import { z } from 'zod';
import { table } from '../../../clients/cli/table.ts';
import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import { readHead } from '../../../core/ledger/read.ts';
import { positionAt, replay, type Replayed } from '../../../core/queries/proof/replay.ts';
import { withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

const TIME = z.iso.datetime({ offset: true, local: true });

/** A position, a time, or null for the end of the ledger. */
function parsePoint(flag: string, given: string): number | string | null {
  const text = given.trim().toUpperCase();
  if (text === 'NOW') return null;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  const time = z.iso.date().safeParse(text).success ? `${text}T00:00` : text.replace(' ', 'T');
  if (TIME.safeParse(time).success) return new Date(time).toISOString();
  throw new Refusal(
    'BAD_USER_INPUT',
    `${flag} takes a position, "now", or a time such as 2026-03-01 or 2026-03-01T09:30:00Z.`,
  );
}

export async function run(frame: Frame<{ at: string; to?: string; space?: string; tenant?: string }>): Promise<void> {
  const { flags, print } = frame;
  const points = [parsePoint('--at', flags.at), ...(flags.to === undefined ? [] : [parsePoint('--to', flags.to)])];
  const positions: number[] = [];
  const shown: Replayed[] = [];
  await withCore(frame, async ({ core, scopeOf }) => {
    const scope = await scopeOf(flags.tenant);
    const { position: last } = await readHead(core.db, scope);
    for (const point of points)
      positions.push(typeof point === 'string' ? await positionAt(core, scope, point) : (point ?? last));
    for await (const memory of replay(core, scope, positions, flags.space)) {
      const [before, after] = memory.standings;
      if (after === undefined || before?.status !== after?.status || before?.text !== after?.text) shown.push(memory);
    }
  });

  const [at, to] = positions;
  if (to === undefined) {
    const memories = shown.map(({ standings: [standing], ...memory }) => ({ ...memory, ...standing }));
    const rows = memories.map(({ id, space, status, text }) => [id, space, status, text ?? '[erased]']);
    print({ position: at, memories }, () =>
      report(`${plural(rows.length, 'memory', 'memories')} at position ${at}.`, ['status'], rows),
    );
  } else {
    const changes = shown.map(({ standings: [before, after], ...memory }) => ({ ...memory, before, after }));
    const rows = changes.map(({ id, space, before, after }) => {
      const texts = new Set([before, after].flatMap((standing) => (standing ? [standing.text ?? '[erased]'] : [])));
      return [id, space, before?.status ?? '-', after?.status ?? '-', [...texts].join(' → ')];
    });
    print({ from: at, to, changes }, () =>
      report(`${plural(rows.length, 'change')} from position ${at} to ${to}.`, ['before', 'after'], rows),
    );
  }
}

function report(summary: string, columns: string[], rows: (string | null | undefined)[][]): string {
  return rows.length === 0 ? summary : `${table(['id', 'space', ...columns, 'text'], rows)}\n\n${summary}`;
}
