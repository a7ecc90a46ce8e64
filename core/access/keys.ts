import { randomBytes } from 'node:crypto';
import { query, type Runner } from '../../cypher/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { Intake } from '../intake.ts';
import {
  type Draft,
  findRecords,
  type Key,
  loadNamed,
  type Moment,
  newId,
  type NodeRow,
  put,
  recordsIn,
  sha256,
} from '../ledger/index.ts';
import { atMost, LIMITS } from '../limits.ts';
import { bySerial, type Page, pageOf, type PageRequest, total, type Window, windowOf } from '../pages.ts';
import type { Instant, Permission } from '../words.ts';
import { can, type NamedSpace, need, type Scope } from './scope.ts';
import { type Reach, reachOf, spaceFor } from './spaces.ts';

const LONGEST_GRACE_SECONDS = 30 * 24 * 60 * 60;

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

export interface Rotation {
  id: string;
  graceSeconds: number;
  expiresAt?: Instant | null;
}

/** Only the secret's hash is stored. It has 256 random bits, so a fast hash is enough. */
export function issueKey({ journal, scope, now }: Moment, grant: Grant, cause?: Draft): IssuedKey {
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
  journal.emit({ type: 'key.created', space: null, cause, changes: [put(key)] });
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
  checkExpiry(scope, expiresAt);
  const grant = { name, permissions: request.permissions, spaces, expiresAt };
  return core.ledger.commit(scope, (_, moment) => issueKey(moment, grant));
}

function checkExpiry(maker: Scope, expiresAt: Instant | null): void {
  if (maker.expiresAt && (expiresAt === null || expiresAt > maker.expiresAt)) {
    throw new Refusal('FORBIDDEN', 'A key cannot outlast its maker.');
  }
}

/** Whether the scope holds all that the key grants. */
function holds(scope: Scope, { state: { permissions, spaces } }: Key): boolean {
  const within = !scope.spaces || spaces?.every((id) => scope.spaces?.some((space) => space.id === id));
  return Boolean(within) && permissions.every((permission) => can(scope, permission));
}

async function loadHeld(tx: Runner, moment: Moment, id: string): Promise<Key> {
  const key = await loadNamed(tx, moment, 'key', id);
  if (!holds(moment.scope, key)) throw new Refusal('NOT_FOUND', 'There is no such key.');
  return key;
}

export async function revokeKey(core: Core, scope: Scope, id: string): Promise<Key> {
  need(scope, 'ADMIN');
  return core.ledger.commit(scope, async (tx, moment) => {
    const key = await loadHeld(tx, moment, id);
    if (key.state.revokedAt) return key;
    const revoked = { ...key, state: { ...key.state, revokedAt: moment.now } };
    moment.journal.emit({ type: 'key.revoked', space: null, changes: [put(revoked)] });
    return revoked;
  });
}

export async function rotateKey(core: Core, scope: Scope, rotation: Rotation): Promise<IssuedKey> {
  need(scope, 'ADMIN');
  const { graceSeconds } = rotation;
  if (graceSeconds < 0) throw new Refusal('BAD_USER_INPUT', '`graceSeconds` cannot be negative.');
  atMost('`graceSeconds`', graceSeconds, LONGEST_GRACE_SECONDS);
  return core.ledger.commit(scope, async (tx, moment) => {
    const old = await loadHeld(tx, moment, rotation.id);
    const { state, content } = old;
    if (state.revokedAt) throw new Refusal('CONFLICT', 'The key is revoked. Make a new one with `createKey`.');
    const expiresAt = rotation.expiresAt ?? state.expiresAt;
    if (expiresAt && expiresAt <= moment.now) {
      throw new Refusal('BAD_USER_INPUT', 'The new key would already have expired. Give a later `expiresAt`.');
    }
    checkExpiry(scope, expiresAt);

    const graceEnds = new Date(Date.parse(moment.now) + graceSeconds * 1000).toISOString();
    const ending =
      graceSeconds === 0
        ? { revokedAt: moment.now }
        : { expiresAt: state.expiresAt && state.expiresAt < graceEnds ? state.expiresAt : graceEnds };
    const changes = [put({ ...old, state: { ...state, ...ending } })];
    const cause = moment.journal.emit({ type: 'key.rotated', space: null, data: { graceSeconds }, changes });
    const spaces = state.spaces?.map((id, index) => ({ id, name: content?.spaceNames?.[index] ?? '' })) ?? null;
    return issueKey(moment, { name: content?.name ?? '', permissions: state.permissions, spaces, expiresAt }, cause);
  });
}

/** Null for each that `listKeys` would not list. */
export async function keysById(core: Core, scope: Scope, ids: readonly string[]): Promise<(Key | null)[]> {
  const keys = can(scope, 'ADMIN') ? await findRecords(core.db, scope, 'key', ids) : [];
  const held = new Map(keys.filter((key) => holds(scope, key)).map((key) => [key.id, key]));
  return ids.map((id) => held.get(id) ?? null);
}

export async function listKeys(core: Core, scope: Scope, request: PageRequest): Promise<Page<Key>> {
  need(scope, 'ADMIN');
  const holder = { ...reachOf(core, scope), permissions: scope.permissions };
  const window = windowOf(request);
  const keys = recordsIn('key', await core.db.run(LIST, { ...holder, ...window }));
  return pageOf(window, keys, bySerial, () => core.db.run(COUNT, holder).then(total));
}
