import { plural } from '../../../clients/cli/terminal.ts';
import { Refusal } from '../../../core/base/errors.ts';
import { trustedScope } from '../../../core/base/scope.ts';
import { PERMISSIONS } from '../../../core/base/vocabulary.ts';
import { createKey } from '../../../core/commands/access/keys.ts';
import type { Core } from '../../../core/commands/core.ts';
import { openKeyring } from '../../../core/ledger/keyring.ts';
import { inspectBackup } from '../../../core/operations/backup/index.ts';
import { placedTenants, readPlacement, restoreWherever } from '../../../core/operations/placement/index.ts';
import { pickTenant } from '../../../core/queries/proof/tenants.ts';
import { type Home, readClient } from '../../home.ts';
import { linesOf, needFile } from '../../ledger-files.ts';
import { existingHome, withCore } from '../../operator.ts';
import { writePrivateJson } from '../../private-files.ts';
import { readSettings } from '../../settings.ts';
import type { Frame } from '../frame.ts';

export async function run(frame: Frame<{ tenant?: string }>): Promise<void> {
  const {
    args: [file = ''],
    flags,
    env,
    print,
    confirm,
  } = frame;
  await needFile(file);
  const lines = (): AsyncIterable<string> => linesOf(file);
  const settings = readSettings(env);
  const all = await inspectBackup({ keyring: await openKeyring(existingHome(settings).keysDir) }, lines);
  const chosen = flags.tenant === undefined ? all : [pickTenant(all, flags.tenant)];
  const skipped = chosen.filter(({ erased }) => erased).map(({ id }) => id);
  const wanted = chosen.filter(({ erased }) => !erased);
  const [first] = wanted;
  if (!first) throw new Refusal('CONFLICT', `Tenant ${skipped.join(', ')} has been erased, and cannot be restored.`);

  const tenants = await withCore(frame, async ({ servers, home }) => {
    const ids = wanted.map(({ id }) => id);
    const homes = await Promise.all(ids.map(async (id) => (await readPlacement(servers.main.keyring, id)).server));
    const unknown = [...new Set(homes)].filter((server) => !servers.names.includes(server));
    if (unknown.length > 0) {
      await confirm(
        `There is no setting for the server ${unknown.join(', ')}. Restore its tenants on the default one?`,
      );
    }
    const present = await placedTenants(servers, (server, error) => {
      if (homes.includes(server)) throw error;
    });
    const replaced = present.filter(({ id, open }) => open && ids.includes(id));
    if (replaced.length > 0) {
      const names = replaced.map(({ id, name }) => name ?? id).join(', ');
      await confirm(`Replace ${names} with the backup of ${first.madeAt}? What was stored since is lost.`);
    }
    const restored = await restoreWherever(servers, lines, ids);
    await adopt(await servers.of(first.id), home, first.id, settings.port);
    return restored;
  });
  print({ tenants, skipped }, () =>
    [
      ...tenants.map(
        ({ tenant, size, reapplied }) =>
          `Restored tenant ${tenant}: ${plural(size, 'event')}, and ${plural(reapplied, 'later event')} of erasure, revocation, consent, hold or policy made again.`,
      ),
      ...skipped.map((tenant) => `Left out tenant ${tenant}, which has been erased.`),
    ].join('\n'),
  );
}

/** A new home takes the backup's oldest tenant for its own. `serve` corrects the address when it starts. */
async function adopt(core: Core, home: Home, tenant: string, port: number): Promise<void> {
  if (await readClient(home)) return;
  const { secret } = await createKey(core, trustedScope(tenant, 'operator'), {
    name: 'after restore',
    permissions: PERMISSIONS,
  });
  await writePrivateJson(home.clientFile, { url: `http://127.0.0.1:${port}/graphql`, key: secret, tenant });
}
