import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import type { Database } from './database.ts';
import { query } from './query.ts';

const APPLIED = query<object, { name: string }>('store/applied-migrations');
const RECORD = query<{ name: string }>('store/record-migration');
const AWAIT_INDEXES = query<object>('store/await-indexes');

/** Runs the migrations that the store lacks, in order. Each is written so that two processes may run it at once. */
export async function migrate(db: Database): Promise<void> {
  const known = readdirSync(new URL('./migrations/', import.meta.url))
    .map((file) => basename(file, '.cypher'))
    .sort();
  const applied = (await db.run(APPLIED, {})).map(({ name }) => name);
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new Error(
      `This database was migrated by a newer Memtrail (migration ${unknown}). Upgrade Memtrail to open it.`,
    );
  }
  for (const name of known.filter((name) => !applied.includes(name))) {
    const statements = query<object>(`migrations/${name}`).text.split(/;\s*$/m);
    for (const text of statements.filter((statement) => statement.trim() !== '')) {
      await db.transact((tx) => tx.run({ name, text }, {}));
    }
    await db.transact((tx) => tx.run(RECORD, { name }));
  }
  await db.run(AWAIT_INDEXES, {});
}
