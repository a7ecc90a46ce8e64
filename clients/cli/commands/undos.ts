import type { Command } from 'commander';
import type { Undo } from '../../sdk/index.ts';
import { action, anySpaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  command
    .argument('[id]', 'print the report of this undo, as Markdown')
    .addOption(anySpaceOption())
    .addOption(limitOption())
    .addOption(allOption());

  action<{ space?: string }>(command, async (frame) => {
    const {
      args: [id],
      client,
      options,
    } = frame;
    if (id) return frame.print({ report: await client.undoReport(id) }, ({ report }) => report.trimEnd());
    return listed(frame, client.undos({ space: options.space, order: 'NEWEST_FIRST' }), undoTable);
  });
}

function undoTable(undos: Undo[]): string {
  if (undos.length === 0) return 'Nothing has been undone.';
  return table(
    ['id', 'at', 'state', 'writes', 'reason'],
    undos.map(({ id, requestedAt, state, undoneBy, count, reason }) => [
      id,
      requestedAt,
      undoneBy ? 'undone' : state.toLowerCase(),
      count,
      reason,
    ]),
  );
}
