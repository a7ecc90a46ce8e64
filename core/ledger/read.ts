import { query, type Runner } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import type { Head } from '../base/head.ts';
import type { RecordKind, RecordOf } from '../base/records.ts';
import { type Scope, spaceIds } from '../base/scope.ts';
import { type NodeRow, recordsIn, SHAPES } from './nodes.ts';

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

export async function readHead(runner: Runner, { tenant }: Scope): Promise<Head> {
  const [row] = await runner.run(HEAD, { tenant });
  if (!row) throw new Refusal('UNAUTHENTICATED', 'The tenant no longer exists.');
  return row.head;
}
