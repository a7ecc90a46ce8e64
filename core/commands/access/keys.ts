import { randomBytes } from 'node:crypto';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { Key } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant, Permission } from '../../base/vocabulary.ts';
import { load } from '../../queries/load/records.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { Intake } from '../../reading/intake.ts';
import { checkExpiry, type IssuedKey, issueKey, revoke, rotate, type Rotation } from '../../rules/keys.ts';
import type { Core } from '../core.ts';
import { execute } from '../execute.ts';

const LONGEST_GRACE_SECONDS = 30 * 24 * 60 * 60;

export interface KeyRequest {
  name: string;
  permissions: readonly Permission[];
  spaces?: readonly string[] | null;
  expiresAt?: Instant | null;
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
  const secret = newSecret();
  return execute(core, scope, { decide: (context) => issueKey(context, grant, secret) });
}

/** It has 256 random bits, so a fast hash of it is enough. */
export function newSecret(): string {
  return `mt_${randomBytes(32).toString('base64url')}`;
}

export async function revokeKey(core: Core, scope: Scope, id: string): Promise<Key> {
  need(scope, 'ADMIN');
  return execute(core, scope, {
    load: (tx, context) => load(tx, context, 'key', [id]),
    decide: (context) => revoke(context, id),
  });
}

export async function rotateKey(core: Core, scope: Scope, rotation: Rotation): Promise<IssuedKey> {
  need(scope, 'ADMIN');
  const { graceSeconds } = rotation;
  if (graceSeconds < 0) throw new Refusal('BAD_USER_INPUT', '`graceSeconds` cannot be negative.');
  atMost('`graceSeconds`', graceSeconds, LONGEST_GRACE_SECONDS);
  const secret = newSecret();
  return execute(core, scope, {
    load: (tx, context) => load(tx, context, 'key', [rotation.id]),
    decide: (context) => rotate(context, rotation, secret),
  });
}
