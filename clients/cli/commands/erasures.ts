import type { Command } from 'commander';
import { type ErasureFieldsFragment, ErasureReceiptDocument, ErasuresDocument } from '../../generated/operations.ts';
import { MemtrailError } from '../../sdk/index.ts';
import { action, anySpaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  const list = command
    .command('list', { isDefault: true })
    .description('list erasures, oldest first')
    .addOption(anySpaceOption())
    .option('--unfinished', 'only those that are running or held');
  action<{ space?: string; unfinished?: boolean }>(list.addOption(limitOption()).addOption(allOption()), (frame) => {
    const { space, unfinished = false } = frame.options;
    return listed(
      frame,
      frame.client.paginate(ErasuresDocument, { space, unfinished }, (page) => page.erasures),
      (erasures) =>
        table(
          ['id', 'requested', 'state', 'of', 'space', 'count', 'bytes', 'reason'],
          erasures.map((e) => [
            e.id,
            e.requestedAt,
            e.state.toLowerCase(),
            e.kind?.toLowerCase(),
            e.space,
            e.count,
            bytesText(e),
            e.reason,
          ]),
        ),
    );
  });

  const receipt = command
    .command('receipt')
    .description('print a receipt, for `memtrail verify`')
    .argument('<id>', "the erasure's id");
  action(receipt, async ({ args: [id = ''], client, print }) => {
    const { erasure } = await client.request(ErasureReceiptDocument, { id });
    if (!erasure) throw new MemtrailError('NOT_FOUND', 'There is no such erasure.');
    const { state, receipt: text } = erasure;
    if (!text)
      throw new MemtrailError(
        'CONFLICT',
        `The erasure is ${state.toLowerCase()}, and has no receipt until it completes.`,
      );
    print(JSON.parse(text) as unknown, () => text);
  });
}

function bytesText({ storeFiles }: ErasureFieldsFragment): string {
  if (!storeFiles) return '';
  const { state, dueBy, clearedAt } = storeFiles;
  const words = {
    CLEARED: `gone ${clearedAt}`,
    WAITING: `due ${dueBy}`,
    BLOCKED: 'blocked: see `memtrail doctor`',
    LEFT_TO_OPERATOR: 'up to the Neo4j’s operator',
  };
  return words[state];
}
