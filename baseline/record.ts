/** `npm run baseline`: records what today's code promises, in place of what the last release did. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { createSchema } from '../api/schema.ts';
import { termsOf } from '../core/base/terms.ts';
import type { Core } from '../core/commands/core.ts';
import { keyNameOf, TENANT_KEY } from '../core/ledger/backup-keys.ts';
import { pathOf, replaceFile } from '../core/ledger/folder.ts';
import { recordsIn } from '../core/ledger/nodes.ts';
import { writeLedger } from '../core/operations/backup/index.ts';
import { removeTenant, SPACES } from '../core/operations/proof/erase-tenant.ts';
import { onStage } from '../evals/bench/stage.ts';
import { clientFor } from '../testing/client.ts';
import {
  listCommands,
  listExports,
  listRoutes,
  listSettings,
  listTools,
  listWords,
  readGraph,
  recorded,
  writeKeys,
} from './index.ts';
import { readTenantFiles } from './keys.ts';
import { tellStory } from './story.ts';

const lines = (list: string[]): string => `${list.join('\n')}\n`;

/** A backup takes the keys that it finds, so the repository need hold no secret. */
async function zeroBackupKeys({ db, keyring, now }: Core, tenant: string): Promise<void> {
  const spaces = recordsIn('space', await db.run(SPACES, { tenant }));
  for (const name of [TENANT_KEY, ...spaces.map(keyNameOf)]) {
    const file = join(pathOf(keyring, tenant, 'backup-keys'), `${name}.json`);
    await replaceFile(file, JSON.stringify({ secret: '0'.repeat(64), createdAt: now() }));
  }
}

const files: Record<string, string> = {
  'schema.graphql': `${printSchema(lexicographicSortSchema(await createSchema()))}\n`,
  'exports.txt': lines(listExports()),
  'commands.txt': lines(await listCommands()),
  'settings.txt': lines(listSettings()),
  'terms.txt': lines(listWords().map((word) => [word, ...termsOf(word)].join(' '))),
  'routes.txt': lines(listRoutes()),
};

await onStage(async ({ home, serve }) => {
  writeKeys(join(home, 'keys'));
  const { core, url, createTenant } = await serve();
  const { tenant, secret } = await createTenant('baseline');
  const api = clientFor(url, secret);
  try {
    await tellStory(api);
    const { checkpoint } = await api.gql('{ verifyLedger { checkpoint } }');
    await zeroBackupKeys(core, tenant);
    let backup = '';
    for await (const text of writeLedger(core, tenant, 'encrypted')) backup += text;
    const size = await api.position();
    const keys = readTenantFiles(core.keyring.dir, tenant);
    files['tenant.backup'] = backup;
    files['tenant.json'] = `${JSON.stringify({ tenant, size, checkpoint, keys }, null, 2)}\n`;
    files['graph.jsonl'] = lines(await readGraph(core.db, tenant, size));
    files['tools.txt'] = lines(await listTools(url, secret));
  } finally {
    await removeTenant(core, tenant);
  }
});

mkdirSync(recorded(''), { recursive: true });
for (const [name, text] of Object.entries(files)) writeFileSync(recorded(name), text);
console.log(`Recorded ${Object.keys(files).join(', ')} in baseline/recorded.`);
