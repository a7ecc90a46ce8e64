/** `npm run baseline`: records what today's code promises, in place of what the last release did. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { createSchema } from '../api/schema.ts';
import type { Core } from '../core/commands/core.ts';
import { keyNameOf, TENANT_KEY } from '../core/ledger/backup-keys.ts';
import { pathOf, replaceFile } from '../core/ledger/folder.ts';
import { PROJECTION_VERSION } from '../core/ledger/graph.ts';
import { recordsIn } from '../core/ledger/nodes.ts';
import { writeLedger } from '../core/operations/backup/index.ts';
import { removeTenant, SPACES } from '../core/operations/proof/erase-tenant.ts';
import { onStage } from '../evals/bench/stage.ts';
import { clientFor } from '../testing/client.ts';
import { dumpTenant } from './database.ts';
import { listExports } from './exports.ts';
import { drawingDigest, listTerms, recorded, RELEASES, stored, type StoredTenant, textOf } from './files.ts';
import { readGraph } from './graph.ts';
import { readTenantFiles, writeKeys } from './keys.ts';
import { listCommands, listRoutes, listSettings, listTools, listWords } from './names.ts';
import { tellStory } from './story.ts';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};
if (RELEASES.includes(version)) {
  console.error(`${version} is recorded already, for good. Set the new release's version in package.json first.`);
  process.exit(1);
}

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
  'exports.txt': textOf(listExports()),
  'commands.txt': textOf(await listCommands()),
  'settings.txt': textOf(listSettings()),
  'terms.txt': textOf(listTerms(listWords())),
  'routes.txt': textOf(listRoutes()),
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
    files['graph.jsonl'] = textOf(await readGraph(core.db, tenant, size));
    files['tools.txt'] = textOf(await listTools(url, secret));
    const database = textOf(await dumpTenant(core.db, tenant));

    for (const [name, text] of Object.entries(files)) writeFileSync(recorded(name), text);
    const about: StoredTenant = {
      tenant,
      size,
      checkpoint,
      projection: PROJECTION_VERSION,
      drawing: drawingDigest(),
      keys,
    };
    mkdirSync(stored(version));
    writeFileSync(stored(version, 'tenant.json'), `${JSON.stringify(about, null, 2)}\n`);
    writeFileSync(stored(version, 'tenant.backup'), backup);
    writeFileSync(stored(version, 'database.jsonl'), database);
  } finally {
    await removeTenant(core, tenant);
  }
});

console.log(`Recorded ${version} in baseline/recorded and baseline/stored.`);
