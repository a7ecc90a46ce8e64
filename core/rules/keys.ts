import { randomBytes } from 'node:crypto';
import { Refusal } from '../base/errors.ts';
import { type Draft, put } from '../base/events.ts';
import { newId, sha256 } from '../base/ids.ts';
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

/** Only the secret's hash is stored. It has 256 random bits, so a fast hash is enough. */
export function issueKey({ journal, scope, now }: RuleContext, grant: Grant, cause?: Draft): IssuedKey {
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
