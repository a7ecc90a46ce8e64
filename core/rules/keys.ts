import { Refusal } from '../base/errors.ts';
import { type Draft, put } from '../base/events.ts';
import { sha256 } from '../base/ids.ts';
import type { Key } from '../base/records.ts';
import { can, type NamedSpace, type Scope } from '../base/scope.ts';
import type { Instant, Permission } from '../base/vocabulary.ts';
import type { RuleContext } from './context.ts';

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

export interface Rotation {
  id: string;
  graceSeconds: number;
  expiresAt?: Instant | null;
}

/** Only the secret's hash is stored. */
export function issueKey(
  { journal, scope, now, newId }: RuleContext,
  grant: Grant,
  secret: string,
  cause?: Draft,
): IssuedKey {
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

export function checkExpiry(maker: Scope, expiresAt: Instant | null): void {
  if (maker.expiresAt && (expiresAt === null || expiresAt > maker.expiresAt)) {
    throw new Refusal('FORBIDDEN', 'A key cannot outlast its maker.');
  }
}

/** Whether the scope holds all that the key grants. */
export function holds(scope: Scope, { state: { permissions, spaces } }: Key): boolean {
  const within = !scope.spaces || spaces?.every((id) => scope.spaces?.some((space) => space.id === id));
  return Boolean(within) && permissions.every((permission) => can(scope, permission));
}

function heldKey({ journal, scope }: RuleContext, id: string): Key {
  const key = journal.named('key', id);
  if (!holds(scope, key)) throw new Refusal('NOT_FOUND', 'There is no such key.');
  return key;
}

export function revoke(context: RuleContext, id: string): Key {
  const key = heldKey(context, id);
  if (key.state.revokedAt) return key;
  const revoked = { ...key, state: { ...key.state, revokedAt: context.now } };
  context.journal.emit({ type: 'key.revoked', space: null, changes: [put(revoked)] });
  return revoked;
}

export function rotate(context: RuleContext, rotation: Rotation, secret: string): IssuedKey {
  const { journal, scope, now } = context;
  const { graceSeconds } = rotation;
  const old = heldKey(context, rotation.id);
  const { state, content } = old;
  if (state.revokedAt) throw new Refusal('CONFLICT', 'The key is revoked. Make a new one with `createKey`.');
  const expiresAt = rotation.expiresAt ?? state.expiresAt;
  if (expiresAt && expiresAt <= now) {
    throw new Refusal('BAD_USER_INPUT', 'The new key would already have expired. Give a later `expiresAt`.');
  }
  checkExpiry(scope, expiresAt);

  const graceEnds = new Date(Date.parse(now) + graceSeconds * 1000).toISOString();
  const ending =
    graceSeconds === 0
      ? { revokedAt: now }
      : { expiresAt: state.expiresAt && state.expiresAt < graceEnds ? state.expiresAt : graceEnds };
  const changes = [put({ ...old, state: { ...state, ...ending } })];
  const cause = journal.emit({ type: 'key.rotated', space: null, data: { graceSeconds }, changes });
  const spaces = state.spaces?.map((id, index) => ({ id, name: content?.spaceNames?.[index] ?? '' })) ?? null;
  return issueKey(
    context,
    { name: content?.name ?? '', permissions: state.permissions, spaces, expiresAt },
    secret,
    cause,
  );
}
