import { query, type Runner } from '../../cypher/index.ts';
import { type Scope, spaceIds } from '../access/scope.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import type { Head } from './envelope.ts';
import type { Moment } from './commit.ts';
import { Journal } from './journal.ts';
import { type NodeRow, recordsIn, SHAPES } from './nodes.ts';
import type { RecordKind, RecordOf } from './records.ts';

const BY_ID = query<
  { tenant: string; spaces: string[] | null; label: string; ids: readonly string[]; forReading: boolean },
  NodeRow
>('records/by-id');
const HEAD = query<{ tenant: string }, { head: Head }>('ledger/head');

/** The records of one kind that exist and that the scope reaches, in no particular order. See by-id.cypher on `forReading`. */
export async function findRecords<Kind extends RecordKind>(
  runner: Runner,
  scope: Scope,
  kind: Kind,
  ids: readonly string[],
  forReading = true,
): Promise<RecordOf<Kind>[]> {
  if (ids.length === 0) return [];
  const params = { tenant: scope.tenant, spaces: spaceIds(scope), label: SHAPES[kind].label, ids: [...new Set(ids)] };
  return recordsIn(kind, await runner.run(BY_ID, { ...params, forReading }));
}

/** Brings records into a command's journal, reading only those that it lacks. */
export async function load(
  tx: Runner,
  { journal, scope }: Moment,
  kind: RecordKind,
  ids: readonly string[],
): Promise<void> {
  const lacking = ids.filter((id) => !journal.has(id));
  journal.know(await findRecords(tx, scope, kind, lacking, false));
}

/** Loads a record that the caller named. One that is someone else's is refused like one that does not exist. */
export async function loadNamed<Kind extends RecordKind>(
  tx: Runner,
  moment: Moment,
  kind: Kind,
  id: string,
): Promise<RecordOf<Kind>> {
  await load(tx, moment, kind, [id]);
  const record = moment.journal.find(kind, id);
  if (!record) throw new Refusal('NOT_FOUND', `There is no such ${kind}.`);
  return record;
}

export async function readHead(runner: Runner, { tenant }: Scope): Promise<Head> {
  const [row] = await runner.run(HEAD, { tenant });
  if (!row) throw new Refusal('UNAUTHENTICATED', 'The tenant no longer exists.');
  return row.head;
}

/** A moment outside the lock, for deciding what to commit. Nothing that is emitted into its journal is stored. */
export async function lookAt({ db, policies, now }: Core, scope: Scope): Promise<Moment> {
  const head = await readHead(db, scope);
  const policy = await policies.byHash(db, scope.tenant, head.policy);
  return { journal: new Journal(), scope, now: now(), policy, head };
}
