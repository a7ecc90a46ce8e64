import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import { writeLedger } from '../../../core/operations/backup/index.ts';
import { placedTenants } from '../../../core/operations/placement/index.ts';
import { needRoomFor, writeWhole } from '../../ledger-files.ts';
import { findTenant, withCore } from '../../operator.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<{ tenant?: string }>): Promise<void> {
  const {
    args: [file = ''],
    flags,
    print,
  } = frame;
  needRoomFor(file);
  await withCore(frame, async ({ servers, home }) => {
    const all =
      flags.tenant === undefined ? await placedTenants(servers) : [await findTenant({ servers, home }, flags.tenant)];
    const chosen = all.filter(({ open, copyOn }) => open || copyOn);
    if (chosen.length === 0) throw new Refusal('NOT_FOUND', 'The database has no tenant of this home to back up.');
    const tenants: { tenant: string; size: number }[] = [];
    async function* text(): AsyncGenerator<string> {
      for (const { id } of chosen) {
        tenants.push({ tenant: id, size: yield* writeLedger(await servers.of(id), id, 'encrypted') });
      }
    }
    await writeWhole(file, text(), true);
    print(
      { file, tenants, keys: home.keysDir },
      ({ keys }) =>
        `Backed up ${plural(tenants.length, 'tenant')} to ${file}.\nIt opens only with ${keys}: keep a current copy of that, apart from it.`,
    );
  });
}
