import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database.ts';
import { query, type Update, update } from './query.ts';

const APPLIED = query<object, { name: string }>('store/applied-migrations');
const RECORD = update<{ name: string }>('store/record-migration');
const AWAIT_INDEXES = query<object, never>('store/await-indexes');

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
    const statements = update(`migrations/${name}`).text.split(/;\s*$/m);
    for (const text of statements.filter((statement) => statement.trim() !== '')) {
      await changeSchema(db, { name, text, writes: true }, {});
    }
    await db.transact((tx) => tx.run(RECORD, { name }));
  }
  await db.run(AWAIT_INDEXES, {});
}

/** IF NOT EXISTS does not cover a second process that makes the same index at the same moment, so that is tried again. */
export async function changeSchema<Params>(
  db: Database,
  statement: Update<Params, never>,
  params: Params,
): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await db.runAlone(statement, params);
      return;
    } catch (error) {
      if (tries === 20 || !/\.Schema\.|Deadlock/.test((error as { code?: string }).code ?? '')) throw error;
      await sleep(250);
    }
  }
}
