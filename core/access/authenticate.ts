import { timingSafeEqual } from 'node:crypto';
import { query } from '../../cypher/index.ts';
import type { Core } from '../core.ts';
import { Refusal } from '../errors.ts';
import { fromProperties, type NodeRow, sha256 } from '../ledger/index.ts';
import { type Provider, subjectActor } from './oidc.ts';
import { authorise, type Scope } from './scope.ts';
import { nameSpace } from './spaces.ts';
import { readToken, TOKEN_PREFIX } from './tokens.ts';

type KeyRow = NodeRow & { tenant: string; keyring: string };

const FIND_KEY = query<{ hash: string }, KeyRow>('access/find-key');
const KEY_BY_ID = query<{ id: string }, KeyRow>('access/key-by-id');
const KEYRING_OF = query<{ tenant: string }, { keyring: string }>('access/keyring-of');

export type Caller = { type: 'operator' } | { type: 'tenant'; scope: Scope };

/** Whom this server believes, besides the tenants' keys. */
export interface Trust {
  operatorKey: string;
  provider: Provider | null;
}

/** Checks an `Authorization` header. A key is read anew each time, so revoking it takes effect in every process at once. */
export async function authenticate(core: Core, trust: Trust, authorization: unknown): Promise<Caller> {
  const secret = typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined;
  if (!secret) throw new Refusal('UNAUTHENTICATED', 'Send a key in the header `Authorization: Bearer KEY`.');
  const hash = sha256(secret);
  if (timingSafeEqual(Buffer.from(hash), Buffer.from(sha256(trust.operatorKey)))) return { type: 'operator' };

  if (secret.startsWith(TOKEN_PREFIX)) return { type: 'tenant', scope: await tokenScope(core, secret) };
  if (trust.provider && secret.includes('.')) {
    return { type: 'tenant', scope: await subjectScope(core, trust.provider, secret) };
  }
  return { type: 'tenant', scope: keyScope(core, await core.db.run(FIND_KEY, { hash })) };
}

function keyScope(core: Core, [row]: KeyRow[]): Scope {
  const key = row && fromProperties('key', row.node);
  if (!row || !key || key.state.revokedAt || (key.state.expiresAt && key.state.expiresAt <= core.now())) {
    throw new Refusal('UNAUTHENTICATED', 'The key is unknown, expired or revoked.');
  }
  checkKeyring(core, row.keyring);
  const { permissions, spaces, expiresAt } = key.state;
  const named = spaces?.map((id, index) => ({ id, name: key.content?.spaceNames?.[index] ?? '' })) ?? null;
  return authorise({ credential: 'key', tenant: row.tenant, actor: key.id, permissions, spaces: named, expiresAt });
}

async function tokenScope(core: Core, token: string): Promise<Scope> {
  const { key, space, permissions, exp } = await readToken(core, token);
  const maker = keyScope(core, await core.db.run(KEY_BY_ID, { id: key }));
  const own = new Date(exp * 1000).toISOString();
  const expiresAt = maker.expiresAt && maker.expiresAt < own ? maker.expiresAt : own;
  return authorise({ ...maker, credential: 'token', permissions, spaces: [space], expiresAt });
}

async function subjectScope(core: Core, provider: Provider, token: string): Promise<Scope> {
  const { tenant, subject, permissions, spaces, expiresAt } = await provider(token, core.now());
  const [row] = await core.db.run(KEYRING_OF, { tenant });
  if (!row) throw new Refusal('UNAUTHENTICATED', 'The token is for a tenant that does not exist.');
  checkKeyring(core, row.keyring);
  const named = spaces && [...new Set(spaces)].map((name) => nameSpace(core, tenant, name));
  const actor = subjectActor(core, tenant, subject);
  return authorise({ credential: 'oidc', tenant, actor, permissions, spaces: named, expiresAt });
}

function checkKeyring(core: Core, keyring: string): void {
  if (keyring !== core.keyring.id) {
    throw new Refusal('UNAVAILABLE', 'This tenant was made with another `keys` folder. Give this server a copy of it.');
  }
}
