import type { Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { RecordKind, RecordOf } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { findRecords, readHead } from '../../ledger/read.ts';
import type { RuleContext } from '../../rules/context.ts';
import { Journal } from '../../rules/journal.ts';
import type { Store } from '../store.ts';

/** Brings records into a command's journal, reading only those that it lacks. */
export async function load(
  tx: Runner,
  { journal, scope }: RuleContext,
  kind: RecordKind,
  ids: readonly string[],
): Promise<void> {
  const lacking = ids.filter((id) => !journal.has(id));
  journal.know(await findRecords(tx, scope, kind, lacking, false));
}

/** Loads a record that the caller named. One that is someone else's is refused like one that does not exist. */
export async function loadNamed<Kind extends RecordKind>(
  tx: Runner,
  context: RuleContext,
  kind: Kind,
  id: string,
): Promise<RecordOf<Kind>> {
  await load(tx, context, kind, [id]);
  const record = context.journal.find(kind, id);
  if (!record) throw new Refusal('NOT_FOUND', `There is no such ${kind}.`);
  return record;
}

/** A moment outside the lock, for deciding what to commit. Nothing that is emitted into its journal is stored. */
export async function readContext({ db, policies, now }: Store, scope: Scope): Promise<RuleContext> {
  const head = await readHead(db, scope);
  const policy = await policies.byHash(db, scope.tenant, head.policy);
  return { journal: new Journal(), scope, now: now(), policy, head };
}
