import { type Page, pageOfList, type PageRequest } from '../base/pages.ts';
import type { Memory } from '../base/records.ts';
import { need, type Scope } from '../base/scope.ts';
import { findRecords } from '../ledger/read.ts';
import { type ForgetTarget, resolveTarget, UNERASED } from './load/erasure-targets.ts';
import { loadTrace } from './load/erasure.ts';
import { readContext } from './load/records.ts';
import { listMemories } from './memories/list.ts';
import type { Store } from './store.ts';

export async function previewForget(
  store: Store,
  scope: Scope,
  target: ForgetTarget,
  page: PageRequest,
): Promise<Page<Memory>> {
  need(scope, 'FORGET');
  const look = await readContext(store, scope);
  const resolved = await resolveTarget(store, store.db, look, target);
  if (resolved.wholeSpace)
    return listMemories(store, scope, { ...page, space: target.space, filter: { status: UNERASED } });
  const { erased } = await loadTrace(store.db, look, resolved);
  const ids = [...erased]
    .map((id) => look.journal.get('memory', id))
    .sort((a, b) => a.serial - b.serial)
    .map(({ id }) => id);
  return pageOfList(page, ids, async (some) =>
    (await findRecords(store.db, scope, 'memory', some)).sort((a, b) => a.serial - b.serial),
  );
}
