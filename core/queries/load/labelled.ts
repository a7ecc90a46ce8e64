import { query, type Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { type Scope, spaceIds } from '../../base/scope.ts';
import { type ErasureTarget, NO_TARGET } from '../../rules/erasure/steps.ts';
import { type Matching, matching } from '../memories/filter.ts';
import { type Reach, spaceFor } from '../spaces.ts';
import type { Store } from '../store.ts';

interface Row {
  id: string;
  space: string;
  reworded: { id: string; sources: string[] }[];
}

const LABELLED = query<Reach & Pick<Matching, 'filter'>, Row>('erasure/labelled');

/** The sources whose metadata passes. An edit has none, so a reworded fact goes with the last of its other sources. */
export async function resolveLabelled(
  store: Store,
  tx: Runner,
  scope: Scope,
  { spaces: names, metadata }: { spaces?: readonly string[] | null; metadata: unknown },
): Promise<ErasureTarget> {
  if (Object.keys(metadata ?? {}).length === 0) throw new Refusal('BAD_USER_INPUT', 'The `metadata` is empty.');
  atMost('The number of spaces', names?.length ?? 0, LIMITS.spaces);
  const spaces = names ? [...new Set(names.map((name) => spaceFor(store, scope, name).id))] : spaceIds(scope);
  const rows = await tx.run(LABELLED, {
    tenant: scope.tenant,
    spaces,
    filter: matching(scope, { metadata }, {}).filter,
  });
  if (rows.length === 0) throw new Refusal('NOT_FOUND', 'No source has such metadata. Nothing was erased.');

  const sources = new Set(rows.map(({ id }) => id));
  const facts = rows.flatMap(({ reworded }) => reworded).filter((fact) => fact.sources.every((id) => sources.has(id)));
  const [space = null, ...others] = new Set(rows.map((row) => row.space));
  const memories = [...new Set(facts.map(({ id }) => id))];
  return { ...NO_TARGET, space: others.length === 0 ? space : null, sources: [...sources], memories };
}
