/** Where a snapshot goes: a Neo4j that is started in a folder, or one that is named. */
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Neo4jError } from 'neo4j-driver';
import { Refusal } from '../core/base/errors.ts';
import { type Snapshot, takeSnapshot } from '../core/operations/graph/snapshot.ts';
import { type Connection, openDatabase, type Transaction } from '../cypher/index.ts';
import { type OwnNeo4j, startNeo4j } from './neo4j/index.ts';
import type { Operator, OperatorOptions } from './operator.ts';
import { makePrivateDir, writePrivateFile } from './private-files.ts';
import { readSettings } from './settings.ts';

/** Starting a Neo4j overwrites parts of its folder, so only an empty folder or one with this file is taken. */
const MARK = 'memtrail-snapshot.txt';

export function isSnapshotFolder(dir: string): boolean {
  return existsSync(join(dir, MARK));
}

export async function startSnapshotServer({ env, progress }: OperatorOptions, dir: string): Promise<OwnNeo4j> {
  if (!isSnapshotFolder(dir)) {
    if (existsSync(dir) && (await readdir(dir)).some((name) => !name.startsWith('.'))) {
      throw new Refusal('CONFLICT', `${dir} is neither empty nor a snapshot's folder. Name another.`);
    }
    await makePrivateDir(dir);
    await writePrivateFile(join(dir, MARK), 'Made by `memtrail snapshot`. Later erasures do not reach this copy.\n');
  }
  const { cacheDir, neo4jMemory: memory } = readSettings(env);
  return startNeo4j({ dir, cacheDir, memory, progress }).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === 'CONFLICT')) throw error;
    throw new Refusal('CONFLICT', `The snapshot in ${dir} is being served. Stop that first.`);
  });
}

export async function snapshotInto(
  { core, scopeOf }: Operator,
  tenant: string | undefined,
  connection: Connection,
): Promise<Snapshot> {
  const db = openDatabase(connection);
  // Two databases are in play, so an error has to say which one it came from.
  const target: Transaction = {
    run: (query, params) =>
      db.runAlone(query, params).catch((error: unknown) => {
        if (!(error instanceof Neo4jError)) throw error;
        const cause = error.message.split('Caused by: ').at(-1)?.split('\n')[0];
        throw new Refusal('UNAVAILABLE', `The snapshot could not be written to ${connection.uri}: ${cause}`);
      }),
  };
  try {
    return await takeSnapshot(core, await scopeOf(tenant), target);
  } finally {
    await db.close();
  }
}
