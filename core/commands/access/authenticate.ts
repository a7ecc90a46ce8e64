import { timingSafeEqual } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { sha256 } from '../../base/ids.ts';
import { authorise, type Scope, whereAllowed } from '../../base/scope.ts';
import { fromProperties, type NodeRow } from '../../ledger/nodes.ts';
import { nameSpace } from '../../queries/spaces.ts';
import type { Core } from '../core.ts';
import { findAnywhere, KEYRING_OF, type Servers, whereServed } from '../servers.ts';
import { type Provider, subjectActor } from './oidc.ts';
import { readToken, TOKEN_PREFIX } from './tokens.ts';

type KeyRow = NodeRow & { tenant: string; keyring: string | null; closed: boolean };

const FIND_KEY = query<{ hash: string }, KeyRow>('access/find-key');
const KEY_BY_ID = query<{ id: string }, KeyRow>('access/key-by-id');

/** The tenant of each key that was seen, by its hash or id. That never changes, and only saves asking every server. */
const tenantsOfKeys = new LRUCache<string, string>({ max: 50_000 });

/** A tenant's credential, and the core of the server where the tenant lives. */
export interface Admitted {
  core: Core;
  scope: Scope;
}

export type Caller = { type: 'operator' } | ({ type: 'tenant' } & Admitted);

/** Whom this server believes, besides the tenants' keys. */
export interface Trust {
  operatorKey: string;
  provider: Provider | null;
}

/** Checks an `Authorization` header. A key is read anew each time, so revoking it takes effect in every process at once. */
export async function authenticate(servers: Servers, trust: Trust, authorization: unknown): Promise<Caller> {
  const secret = typeof authorization === 'string' ? /^Bearer +(\S+) *$/i.exec(authorization)?.[1] : undefined;
  if (!secret) throw new Refusal('UNAUTHENTICATED', 'Send a key in the header `Authorization: Bearer KEY`.');
  const hash = sha256(secret);
  if (timingSafeEqual(Buffer.from(hash), Buffer.from(sha256(trust.operatorKey)))) return { type: 'operator' };

  if (secret.startsWith(TOKEN_PREFIX)) return { type: 'tenant', ...(await byToken(servers, secret)) };
  if (trust.provider && secret.includes('.')) {
    return { type: 'tenant', ...(await bySubject(servers, trust.provider, secret)) };
  }
  return { type: 'tenant', ...(await byKey(servers, hash, ({ db }) => db.run(FIND_KEY, { hash }))) };
}

async function byKey(servers: Servers, name: string, read: (core: Core) => Promise<KeyRow[]>): Promise<Admitted> {
  if (servers.names.length === 1) return admitKey(servers.main, (await read(servers.main))[0]);
  const tenant =
    tenantsOfKeys.get(name) ?? (await findAnywhere(servers, async (core) => (await read(core))[0]?.tenant));
  if (tenant === undefined) return admitKey(servers.main, undefined);
  tenantsOfKeys.set(name, tenant);
  const { core, row } = await whereServed(servers, tenant, read);
  return admitKey(core, row);
}

function admitKey(core: Core, row: KeyRow | undefined): Admitted {
  const key = row && !row.closed && fromProperties('key', row.node);
  if (!row || !key || key.state.revokedAt || (key.state.expiresAt && key.state.expiresAt <= core.now())) {
    throw new Refusal('UNAUTHENTICATED', 'The key is unknown, expired or revoked.');
  }
  checkKeyring(core, row.keyring);
  const { tenant } = row;
  const { permissions, spaces, expiresAt } = key.state;
  const named = spaces?.map((id, index) => ({ id, name: key.content?.spaceNames?.[index] ?? '' })) ?? null;
  return {
    core,
    scope: authorise({ credential: 'key', tenant, actor: key.id, permissions, spaces: named, expiresAt }),
  };
}

async function byToken(servers: Servers, token: string): Promise<Admitted> {
  const { key, space, permissions, others = [], exp } = await readToken(servers.main, token);
  const { core, scope: maker } = await byKey(servers, key, ({ db }) => db.run(KEY_BY_ID, { id: key }));
  const own = new Date(exp * 1000).toISOString();
  const expiresAt = maker.expiresAt && maker.expiresAt < own ? maker.expiresAt : own;
  const scope = authorise({ ...maker, credential: 'token', permissions, spaces: [space], expiresAt });
  if (others.length === 0) return { core, scope };
  return { core, scope: whereAllowed({ ...scope, rights: [{ space, permissions }, ...others] }, []) };
}

async function bySubject(servers: Servers, provider: Provider, token: string): Promise<Admitted> {
  const { tenant, subject, name, permissions, spaces, expiresAt } = await provider(token, servers.main.now());
  const { core, row } = await whereServed(servers, tenant, ({ db }) => db.run(KEYRING_OF, { tenant }));
  if (!row) throw new Refusal('UNAUTHENTICATED', 'The token is for a tenant that does not exist.');
  checkKeyring(core, row.keyring);
  const named = spaces && [...new Set(spaces)].map((name) => nameSpace(core, tenant, name));
  const actor = subjectActor(core, tenant, subject);
  return { core, scope: authorise({ credential: 'oidc', tenant, actor, name, permissions, spaces: named, expiresAt }) };
}

function checkKeyring(core: Core, keyring: string | null): void {
  if (keyring === null) throw new Refusal('UNAVAILABLE', 'The tenant is being restored. Try again shortly.');
  if (keyring !== core.keyring.id) {
    throw new Refusal('UNAVAILABLE', 'This tenant was made with another `keys` folder. Give this server a copy of it.');
  }
}
