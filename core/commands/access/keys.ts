import type { Runner } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { put } from '../../base/events.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import type { Key } from '../../base/records.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Instant, Permission } from '../../base/vocabulary.ts';
import { loadNamed } from '../../queries/load/records.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { Intake } from '../../reading/intake.ts';
import type { RuleContext } from '../../rules/context.ts';
import { checkExpiry, holds, type IssuedKey, issueKey, type Rotation } from '../../rules/keys.ts';
import type { Core } from '../core.ts';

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
  return core.ledger.commit(scope, (_, context) => issueKey(context, grant));
}

async function loadHeld(tx: Runner, context: RuleContext, id: string): Promise<Key> {
  const key = await loadNamed(tx, context, 'key', id);
  if (!holds(context.scope, key)) throw new Refusal('NOT_FOUND', 'There is no such key.');
  return key;
}

export async function revokeKey(core: Core, scope: Scope, id: string): Promise<Key> {
  need(scope, 'ADMIN');
  return core.ledger.commit(scope, async (tx, context) => {
    const key = await loadHeld(tx, context, id);
    if (key.state.revokedAt) return key;
    const revoked = { ...key, state: { ...key.state, revokedAt: context.now } };
    context.journal.emit({ type: 'key.revoked', space: null, changes: [put(revoked)] });
    return revoked;
  });
}

export async function rotateKey(core: Core, scope: Scope, rotation: Rotation): Promise<IssuedKey> {
  need(scope, 'ADMIN');
  const { graceSeconds } = rotation;
  if (graceSeconds < 0) throw new Refusal('BAD_USER_INPUT', '`graceSeconds` cannot be negative.');
  atMost('`graceSeconds`', graceSeconds, LONGEST_GRACE_SECONDS);
  return core.ledger.commit(scope, async (tx, context) => {
    const old = await loadHeld(tx, context, rotation.id);
    const { state, content } = old;
    if (state.revokedAt) throw new Refusal('CONFLICT', 'The key is revoked. Make a new one with `createKey`.');
    const expiresAt = rotation.expiresAt ?? state.expiresAt;
    if (expiresAt && expiresAt <= context.now) {
      throw new Refusal('BAD_USER_INPUT', 'The new key would already have expired. Give a later `expiresAt`.');
    }
    checkExpiry(scope, expiresAt);

    const graceEnds = new Date(Date.parse(context.now) + graceSeconds * 1000).toISOString();
    const ending =
      graceSeconds === 0
        ? { revokedAt: context.now }
        : { expiresAt: state.expiresAt && state.expiresAt < graceEnds ? state.expiresAt : graceEnds };
    const changes = [put({ ...old, state: { ...state, ...ending } })];
    const cause = context.journal.emit({ type: 'key.rotated', space: null, data: { graceSeconds }, changes });
    const spaces = state.spaces?.map((id, index) => ({ id, name: content?.spaceNames?.[index] ?? '' })) ?? null;
    return issueKey(context, { name: content?.name ?? '', permissions: state.permissions, spaces, expiresAt }, cause);
  });
}
