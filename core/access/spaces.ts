import { query, type Runner } from '../../cypher/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { load, type Moment, type NodeRow, put, recordsIn, type Space } from '../ledger/index.ts';
import { LIMITS } from '../limits.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../pages.ts';
import { type NamedSpace, type Scope, spaceIds } from './scope.ts';

/** The parameters by which every listing is confined. */
export interface Reach {
  tenant: string;
  /** Null for every space of the tenant. */
  spaces: string[] | null;
}

const LIST = query<Reach & Window, NodeRow>('access/list-spaces');
const COUNT = query<Reach, { count: number }>('access/count-spaces');

/** A space's id follows from its name, so naming one needs no query and cannot tell whether it exists. */
export function nameSpace({ keyring }: Pick<Core, 'keyring'>, tenant: string, name: string): NamedSpace {
  return {
    name: new Intake().required('space name', name, LIMITS.nameLength),
    id: keyring.hash(tenant, 'space', name.normalize()),
  };
}

/** The space that a capture or recall names, or else the credential's own. */
export function spaceFor(core: Pick<Core, 'keyring'>, scope: Scope, name: string | null | undefined): NamedSpace {
  if (name == null) {
    const [own, ...others] = scope.spaces ?? [];
    if (own && others.length === 0) return own;
    throw new Refusal('BAD_USER_INPUT', 'Name a space: only a credential for exactly one space has one of its own.');
  }
  const space = nameSpace(core, scope.tenant, name);
  if (scope.spaces?.every(({ id }) => id !== space.id)) {
    throw new Refusal('FORBIDDEN', 'The credential is not for that space.');
  }
  return space;
}

/** What a listing covers: the space that it names, or else all that the credential may see. */
export function reachOf(core: Pick<Core, 'keyring'>, scope: Scope, name?: string | null): Reach {
  return { tenant: scope.tenant, spaces: name == null ? spaceIds(scope) : [spaceFor(core, scope, name).id] };
}

/** Makes a space on its first use, and again on the first use of its name after it was erased. */
export async function openSpace(tx: Runner, moment: Moment, { id, name }: NamedSpace): Promise<void> {
  await load(tx, moment, 'space', [id]);
  const stored = moment.journal.find('space', id);
  if (stored?.state.erasure) {
    throw new Refusal('CONFLICT', 'The space is waiting to be erased, and takes nothing new until that is done.');
  }
  if (stored?.content) return;
  const state = { createdAt: moment.now, since: moment.head.serial + 1, erasure: null };
  const space: Space = { kind: 'space', id, serial: stored?.serial ?? 0, space: id, state, content: { name } };
  moment.journal.emit({ type: 'space.created', space: id, changes: [put(space)] });
}

export async function listSpaces(core: Core, scope: Scope, request: PageRequest): Promise<Page<Space>> {
  const reach = reachOf(core, scope);
  const window = windowOf(request);
  const spaces = recordsIn('space', await core.db.run(LIST, { ...reach, ...window }));
  return pageOf(window, spaces, bySerial, () => core.db.run(COUNT, reach).then(total));
}
