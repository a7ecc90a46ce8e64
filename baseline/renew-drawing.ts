/** `npm run baseline:drawing`: renews `graph.jsonl` and `terms.txt`, once the projection's version has been raised. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECTION_VERSION } from '../core/ledger/graph.ts';
import { removeTenant } from '../core/operations/proof/erase-tenant.ts';
import { redraw } from '../core/operations/proof/rebuild.ts';
import { onStage } from '../evals/bench/stage.ts';
import { loadTenant } from './database.ts';
import { LAST_RELEASE, linesIn, listTerms, recorded, stored, tenantOf, textOf } from './files.ts';
import { readGraph } from './graph.ts';
import { writeKeys } from './keys.ts';

const { tenant, size, projection, keys } = tenantOf(LAST_RELEASE);
if (PROJECTION_VERSION <= projection) {
  console.error(`Raise PROJECTION_VERSION in core/ledger/graph.ts first: ${LAST_RELEASE} has ${projection} too.`);
  process.exit(1);
}

await onStage(async ({ home, serve }) => {
  writeKeys(join(home, 'keys'), keys);
  const { core } = await serve();
  await removeTenant(core, tenant);
  try {
    await loadTenant(core.db, linesIn(stored(LAST_RELEASE, 'database.jsonl')));
    await redraw(core.db, tenant);
    writeFileSync(recorded('graph.jsonl'), textOf(await readGraph(core.db, tenant, size)));
  } finally {
    await removeTenant(core, tenant);
  }
});
writeFileSync(recorded('terms.txt'), textOf(listTerms()));
console.log('Renewed graph.jsonl and terms.txt in baseline/recorded.');
