/** Who may do what: tenants, spaces, keys, and the scope that every other part of the core asks for. */
export { type Admitted, authenticate, type Caller, type Trust } from './authenticate.ts';
export { createKey, type IssuedKey, keysById, listKeys, revokeKey, rotateKey } from './keys.ts';
export { actorOf, type OidcSettings, openProvider } from './oidc.ts';
export { can, type NamedSpace, need, needWholeTenant, type Scope, spaceIds, trustedScope, without } from './scope.ts';
export { listSpaces, openSpace, type Reach, reachOf, spaceFor } from './spaces.ts';
export { createTenant } from './tenants.ts';
export { createToken } from './tokens.ts';
