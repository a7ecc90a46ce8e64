import { randomBytes } from 'node:crypto';
import { query } from '../../cypher/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import { type Key, loadNamed, type Moment, newId, type NodeRow, put, recordsIn, sha256 } from '../ledger/index.ts';
import { atMost, LIMITS } from '../limits.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../pages.ts';
import type { Instant, Permission } from '../words.ts';
import { can, type NamedSpace, need, type Scope } from './scope.ts';
import { type Reach, reachOf, spaceFor } from './spaces.ts';

type Holder = Reach & { permissions: readonly Permission[] };

const LIST = query<Holder & Window, NodeRow>('access/list-keys');
const COUNT = query<Holder, { count: number }>('access/count-keys');

export interface IssuedKey {
  id: string;
  secret: string;
  tenant: string;
}

export interface Grant {
  name: string;
  permissions: readonly Permission[];
  spaces: readonly NamedSpace[] | null;
  expiresAt: Instant | null;
}

export interface KeyRequest {
  name: string;
  permissions: readonly Permission[];
  spaces?: readonly string[] | null;
  expiresAt?: Instant | null;
}

/** Only the secret's hash is stored. It has 256 random bits, so a fast hash is enough. */
export function issueKey({ journal, scope, now }: Moment, grant: Grant): IssuedKey {
  const secret = `mt_${randomBytes(32).toString('base64url')}`;
  const key: Key = {
    kind: 'key',
    id: newId(),
    serial: 0,
    space: null,
    state: {
      hash: sha256(secret),
      permissions: [...new Set(grant.permissions)],
      spaces: grant.spaces?.map(({ id }) => id) ?? null,
      createdAt: now,
      expiresAt: grant.expiresAt,
      revokedAt: null,
    },
    content: { name: grant.name, spaceNames: grant.spaces?.map(({ name }) => name) ?? null },
  };
  journal.emit({ type: 'key.created', space: null, changes: [put(key)] });
  return { id: key.id, secret, tenant: scope.tenant };
}

export async function createKey(core: Core, scope: Scope, request: KeyRequest): Promise<IssuedKey> {
  need(scope, 'ADMIN');
  const name = new Intake().required('name', request.name, LIMITS.nameLength);
  if (request.permissions.length === 0) throw new Refusal('BAD_USER_INPUT', 'A key needs at least one permission.');
  for (const permission of request.permissions) need(scope, permission);

  if (request.spaces?.length === 0) {
    throw new Refusal('BAD_USER_INPUT', 'Name at least one space, or leave `spaces` out for all of them.');
  }
  atMost('The number of spaces', request.spaces?.length ?? 0, LIMITS.spaces);
  const spaces = request.spaces ? [...new Set(request.spaces)].map((space) => spaceFor(core, scope, space)) : null;
  if (scope.spaces && !spaces) throw new Refusal('FORBIDDEN', 'A key cannot reach more spaces than its maker.');

  const expiresAt = request.expiresAt ?? scope.expiresAt;
  if (scope.expiresAt && expiresAt && expiresAt > scope.expiresAt) {
    throw new Refusal('FORBIDDEN', 'A key cannot outlast its maker.');
  }
  const grant = { name, permissions: request.permissions, spaces, expiresAt };
  return core.ledger.commit(scope, (_, moment) => issueKey(moment, grant));
}

/** Whether the scope holds all that the key grants. */
function holds(scope: Scope, { state: { permissions, spaces } }: Key): boolean {
  const within = !scope.spaces || spaces?.every((id) => scope.spaces?.some((space) => space.id === id));
  return Boolean(within) && permissions.every((permission) => can(scope, permission));
}

export async function revokeKey(core: Core, scope: Scope, id: string): Promise<Key> {
  need(scope, 'ADMIN');
  return core.ledger.commit(scope, async (tx, moment) => {
    const key = await loadNamed(tx, moment, 'key', id);
    if (!holds(scope, key)) throw new Refusal('NOT_FOUND', 'There is no such key.');
    if (key.state.revokedAt) return key;
    const revoked = { ...key, state: { ...key.state, revokedAt: moment.now } };
    moment.journal.emit({ type: 'key.revoked', space: null, changes: [put(revoked)] });
    return revoked;
  });
}

export async function listKeys(core: Core, scope: Scope, request: PageRequest): Promise<Page<Key>> {
  need(scope, 'ADMIN');
  const holder = { ...reachOf(core, scope), permissions: scope.permissions };
  const window = windowOf(request);
  const keys = recordsIn('key', await core.db.run(LIST, { ...holder, ...window }));
  return pageOf(window, keys, bySerial, () => core.db.run(COUNT, holder).then(total));
}
