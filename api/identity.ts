import { Refusal } from '../core/base/errors.ts';
import type { Scope } from '../core/base/scope.ts';
import { authenticate, type Caller, type Trust } from '../core/commands/access/authenticate.ts';
import type { Servers } from '../core/operations/placement/index.ts';
import { TooMany } from './rate.ts';

/** `unknown`: the credential could not be checked. The resolvers meet that error, so that a recall can still say NONE. */
export type Identity = Caller | { type: 'unknown'; error: unknown };

export type Identify = (authorization: unknown) => Promise<Identity>;

/**
 * Requests that bring the same credential while it is being checked share the next check, so that a flood from one key
 * holds one database connection. None is answered by a check that began before it came, which could miss a revocation.
 */
export function createIdentify(servers: Servers, trust: Trust, mostChecks: number): Identify {
  const checks = new Map<unknown, { running: Promise<unknown>; next?: Promise<Identity> }>();

  function start(authorization: unknown): Promise<Identity> {
    const identity = authenticate(servers, trust, authorization).catch((error: unknown): Identity => {
      if (error instanceof Refusal) throw error;
      return { type: 'unknown', error };
    });
    const settled = (): void => {
      if (!checks.get(authorization)?.next) checks.delete(authorization);
    };
    checks.set(authorization, { running: identity.then(settled, settled) });
    return identity;
  }

  return async (authorization) => {
    const check = checks.get(authorization);
    if (check) return (check.next ??= check.running.then(() => start(authorization)));
    if (checks.size >= mostChecks) throw new TooMany('The server is too busy.');
    return start(authorization);
  };
}

/** Whose share of the server a request takes. */
export function tenantOf(identity: Identity): string {
  return identity.type === 'tenant' ? identity.scope.tenant : identity.type;
}

/** Whose rate and subscriptions it counts against. A key's tokens count by space, apart from the key. */
export function holderOf(identity: Exclude<Identity, { type: 'tenant' }> | { type: 'tenant'; scope: Scope }): string {
  if (identity.type !== 'tenant') return identity.type;
  const { credential, actor, spaces } = identity.scope;
  return credential === 'token' ? `${actor}/${spaces?.[0]?.id}` : actor;
}
