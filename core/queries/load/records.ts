import type { Runner } from '../../../cypher/index.ts';
import type { Head } from '../../base/head.ts';
import { newId } from '../../base/ids.ts';
import type { RecordKind, RecordOf } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { findRecords, readHead } from '../../ledger/read.ts';
import type { LoadContext } from '../../rules/context.ts';
import { Records } from '../../rules/records.ts';
import type { Store } from '../store.ts';

/** Brings records into a command's journal, reading only those that it lacks. */
export async function load(
  tx: Runner,
  { journal, scope }: LoadContext,
  kind: RecordKind,
  ids: readonly string[],
): Promise<void> {
  const lacking = ids.filter((id) => !journal.has(id));
  journal.know(await findRecords(tx, scope, kind, lacking, false));
}

/** Loads a record that the caller named. One that is someone else's is refused like one that does not exist. */
export async function loadNamed<Kind extends RecordKind>(
  tx: Runner,
  context: LoadContext,
  kind: Kind,
  id: string,
): Promise<RecordOf<Kind>> {
  await load(tx, context, kind, [id]);
  return context.journal.named(kind, id);
}

export async function openContext(
  { policies }: Store,
  scope: Scope,
  runner: Runner,
  { head, now }: { head: Head; now: Instant },
): Promise<LoadContext> {
  return {
    journal: new Records(),
    scope,
    now,
    head,
    newId,
    policy: await policies.byHash(runner, scope.tenant, head.policy),
  };
}

/** For loading outside the lock. */
export async function readContext(store: Store, scope: Scope): Promise<LoadContext> {
  return openContext(store, scope, store.db, { head: await readHead(store.db, scope), now: store.now() });
}
