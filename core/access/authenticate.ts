import { timingSafeEqual } from 'node:crypto';
import { query } from '../../cypher/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { fromProperties, type NodeRow, sha256 } from '../ledger/index.ts';
import { authorise, type Scope } from './scope.ts';

const FIND_KEY = query<{ hash: string }, NodeRow & { tenant: string; keyring: string }>('access/find-key');

export type Caller = { type: 'operator' } | { type: 'tenant'; scope: Scope };

/** Checks an `Authorization` header. A key is read anew each time, so revoking it takes effect in every process at once. */
export async function authenticate(core: Core, operatorKey: string, authorization: unknown): Promise<Caller> {
  const secret = typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined;
  if (!secret) throw new Refusal('UNAUTHENTICATED', 'Send a key in the header `Authorization: Bearer KEY`.');
  const hash = sha256(secret);
  if (timingSafeEqual(Buffer.from(hash), Buffer.from(sha256(operatorKey)))) return { type: 'operator' };

  const [row] = await core.db.run(FIND_KEY, { hash });
  const key = row && fromProperties('key', row.node);
  if (!row || !key || key.state.revokedAt || (key.state.expiresAt && key.state.expiresAt <= core.now())) {
    throw new Refusal('UNAUTHENTICATED', 'The key is unknown, expired or revoked.');
  }
  if (row.keyring !== core.keyring.id) {
    throw new Refusal('UNAVAILABLE', 'This tenant was made with another `keys` folder. Give this server a copy of it.');
  }
  const { permissions, spaces, expiresAt } = key.state;
  const named = spaces?.map((id, index) => ({ id, name: key.content?.spaceNames?.[index] ?? '' })) ?? null;
  return {
    type: 'tenant',
    scope: authorise({ tenant: row.tenant, actor: key.id, permissions, spaces: named, expiresAt }),
  };
}
