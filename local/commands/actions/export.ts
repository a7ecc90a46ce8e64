import { pipeline } from 'node:stream/promises';
import { plural } from '../../../clients/cli/terminal.ts';
import { writeLedger } from '../../../core/operations/backup/index.ts';
import { needRoomFor, writeWhole } from '../../ledger-files.ts';
import { withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<{ tenant?: string; payloads?: boolean }>): Promise<void> {
  const {
    args: [file],
    flags,
    print,
  } = frame;
  if (file !== undefined) needRoomFor(file);
  await withCore(frame, async ({ core, scopeOf }) => {
    const { tenant } = await scopeOf(flags.tenant);
    let size = 0;
    const text = (async function* (): AsyncGenerator<string> {
      size = yield* writeLedger(core, tenant, flags.payloads ? 'plain' : 'none');
    })();
    if (file === undefined) return pipeline(text, process.stdout, { end: false });
    await writeWhole(file, text, /\.gz$/i.test(file));
    print({ file, tenant, size }, () => `Wrote ${plural(size, 'event')} to ${file}.`);
  });
}
