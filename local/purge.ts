import { rm } from 'node:fs/promises';
import { Refusal } from '../core/base/errors.ts';
import { copyStore, tenantsToCopy } from '../core/operations/backup/index.ts';
import { openDatabase } from '../cypher/index.ts';
import { replaceData, stagingDir, startNeo4j } from './neo4j/index.ts';
import { inStore, type OperatorOptions, withStore } from './operator.ts';
import { readSettings } from './settings.ts';

/** Writes the home's database anew from its ledgers, and deletes the old files, in which erased values linger. */
export async function purge(options: OperatorOptions): Promise<{ tenants: number; events: number }> {
  if (readSettings(options.env).connection) {
    throw new Refusal(
      'CONFLICT',
      'Purge replaces the files of Memtrail’s own Neo4j, and NEO4J_URI names another. Run `memtrail backup`, then `memtrail restore` into an empty database, and delete the old one’s files.',
    );
  }
  return withStore(options, async (store) => {
    const { home, settings, neo4j, progress } = store;
    if (!neo4j) throw new Refusal('CONFLICT', 'Purge replaces the database’s files, so stop `memtrail serve` first.');
    const dir = stagingDir(home.neo4jDir);
    const copied = await inStore(store, async ({ servers: { main: core } }) => {
      const tenants = await tenantsToCopy(core);
      const { cacheDir, neo4jMemory: memory } = settings;
      progress('Making an empty database');
      const staging = await startNeo4j({ dir, cacheDir, memory, password: neo4j.connection.password });
      const db = openDatabase(staging.connection);
      try {
        return { tenants: tenants.length, events: await copyStore(core, db, tenants, progress) };
      } finally {
        await db.close();
        await staging.stop();
      }
    }).catch(async (error: unknown) => {
      await rm(dir, { recursive: true, force: true });
      throw error;
    });
    progress('Deleting the old files');
    await neo4j.stop(() => replaceData(home.neo4jDir));
    return copied;
  });
}
