import { query } from '../../cypher/index.ts';
import { Refusal } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../base/pages.ts';
import type { Space } from '../base/records.ts';
import { type NamedSpace, type Scope, spaceIds } from '../base/scope.ts';
import { type NodeRow, recordsIn } from '../ledger/nodes.ts';
import { Intake } from '../reading/intake.ts';
import type { Store } from './store.ts';

/** The parameters by which every listing is confined. */
export interface Reach {
  tenant: string;
  /** Null for every space of the tenant. */
  spaces: string[] | null;
}

const LIST = query<Reach & Window, NodeRow>('access/list-spaces');
const COUNT = query<Reach, { count: number }>('access/count-spaces');

/** A space's id follows from its name, so naming one needs no query and cannot tell whether it exists. */
export function nameSpace({ keyring }: Pick<Store, 'keyring'>, tenant: string, name: string): NamedSpace {
  return {
    name: new Intake().required('space name', name, LIMITS.nameLength),
    id: keyring.hash(tenant, 'space', name.normalize()),
  };
}

/** The space that a capture or recall names, or else the credential's own. */
export function spaceFor(store: Pick<Store, 'keyring'>, scope: Scope, name: string | null | undefined): NamedSpace {
  if (name == null) {
    const [own, ...others] = scope.spaces ?? [];
    if (own && others.length === 0) return own;
    throw new Refusal('BAD_USER_INPUT', 'Name a space: only a credential for exactly one space has one of its own.');
  }
  const space = nameSpace(store, scope.tenant, name);
  if (scope.spaces?.every(({ id }) => id !== space.id)) {
    throw new Refusal('FORBIDDEN', 'The credential is not for that space.');
  }
  return space;
}

/** What a listing covers: the space that it names, or else all that the credential may see. */
export function reachOf(store: Pick<Store, 'keyring'>, scope: Scope, name?: string | null): Reach {
  return { tenant: scope.tenant, spaces: name == null ? spaceIds(scope) : [spaceFor(store, scope, name).id] };
}

export async function listSpaces(store: Store, scope: Scope, request: PageRequest): Promise<Page<Space>> {
  const reach = reachOf(store, scope);
  const window = windowOf(request);
  const spaces = recordsIn('space', await store.db.run(LIST, { ...reach, ...window }));
  return pageOf(window, spaces, bySerial, () => store.db.run(COUNT, reach).then(total));
}
