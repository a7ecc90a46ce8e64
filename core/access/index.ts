/** Who may do what: tenants, spaces, keys, and the scope that every other part of the core asks for. */
export { authenticate, type Caller } from './authenticate.ts';
export { createKey, type IssuedKey, listKeys, revokeKey } from './keys.ts';
export { can, type NamedSpace, need, needWholeTenant, type Scope, spaceIds, trustedScope } from './scope.ts';
export { listSpaces, openSpace, type Reach, reachOf, spaceFor } from './spaces.ts';
export { createTenant } from './tenants.ts';
