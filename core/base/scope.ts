import { Refusal } from './errors.ts';
import { type Instant, type Permission, PERMISSIONS } from './vocabulary.ts';

declare const authorised: unique symbol;

/** What a credential may do. Only `commands/access` makes one, and every function that touches a tenant's data takes one. */
export interface Scope {
  readonly [authorised]: true;
  /** `token`: minted by a key, which is then the actor. `server`: the operator or a worker. */
  readonly credential: 'key' | 'token' | 'oidc' | 'server';
  readonly tenant: string;
  readonly actor: string;
  /** What an identity provider calls the actor. It is content, and never goes into an envelope. */
  readonly name?: string;
  readonly permissions: readonly Permission[];
  /** Null for every space of the tenant. */
  readonly spaces: readonly NamedSpace[] | null;
  /** For a token of several spaces, all that it holds. `permissions` are then those that each of `spaces` has. */
  readonly rights?: readonly Rights[];
  readonly expiresAt: Instant | null;
}

export interface Rights {
  space: NamedSpace;
  permissions: readonly Permission[];
}

export interface NamedSpace {
  id: string;
  name: string;
}

/** For use inside `commands/access`. */
export function authorise(grant: Omit<Scope, typeof authorised>): Scope {
  return grant as Scope;
}

/** The scope of the operator or of a worker, who hold the server's own keys and so need no credential. */
export function trustedScope(tenant: string, actor: 'operator' | 'stripe' | `worker:${string}`): Scope {
  return authorise({ credential: 'server', tenant, actor, permissions: PERMISSIONS, spaces: null, expiresAt: null });
}

/** The same scope, less some permissions. */
export function without(scope: Scope, ...dropped: Permission[]): Scope {
  return { ...scope, permissions: scope.permissions.filter((permission) => !dropped.includes(permission)) };
}

/** The scope over those of its spaces that have all these permissions. Where none has, over all, and so without them. */
export function whereAllowed(scope: Scope, needed: readonly Permission[]): Scope {
  if (!scope.rights) return scope;
  const allowing = scope.rights.filter(({ permissions }) => needed.every((one) => permissions.includes(one)));
  const rights = allowing.length > 0 ? allowing : scope.rights;
  const permissions = PERMISSIONS.filter((one) => rights.every((each) => each.permissions.includes(one)));
  return { ...scope, spaces: rights.map(({ space }) => space), permissions };
}

export function can(scope: Scope, permission: Permission): boolean {
  return scope.permissions.includes(permission);
}

/** Refuses unless the scope has one of the permissions. */
export function need(scope: Scope, ...anyOf: Permission[]): void {
  if (!anyOf.some((permission) => can(scope, permission))) {
    throw new Refusal('FORBIDDEN', `This needs a credential with the ${anyOf.join(' or ')} permission.`);
  }
}

/** For what concerns the tenant as a whole, such as its policy. */
export function needWholeTenant(scope: Scope): void {
  if (scope.spaces) throw new Refusal('FORBIDDEN', 'This needs a credential that is not limited to some spaces.');
}

/** Null for every space of the tenant. */
export function spaceIds(scope: Scope): string[] | null {
  return scope.spaces?.map(({ id }) => id) ?? null;
}
