/** Tokens that a backend mints for its frontend. They are stored nowhere: each is its claims, signed by the keyring. */
import { errors, jwtVerify, SignJWT } from 'jose';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { need, type Rights, type Scope } from '../../base/scope.ts';
import type { Instant, Permission } from '../../base/vocabulary.ts';
import { spaceFor } from '../../queries/spaces.ts';
import type { Core } from '../core.ts';

export const TOKEN_PREFIX = 'mtt_';

const LONGEST_LIFE_SECONDS = 24 * 60 * 60;
/** What servers and proxies commonly take in one header. */
const LONGEST_TOKEN = 8000;

export interface TokenRequest {
  space?: string | null;
  spaces?: readonly { space: string; permissions?: readonly Permission[] | null }[] | null;
  permissions: readonly Permission[];
  lifetimeSeconds: number;
}

/** Its first space, and any `others`. */
export interface TokenClaims extends Rights {
  key: string;
  others?: Rights[];
  exp: number;
}

/** The keyring's hash gives 128 bits, and HS256 wants 256. */
function secretOf({ keyring }: Core): Uint8Array {
  return Buffer.concat(['1', '2'].map((half) => Buffer.from(keyring.hash('', 'token', half), 'base64url')));
}

export async function createToken(
  core: Core,
  scope: Scope,
  request: TokenRequest,
): Promise<{ token: string; expiresAt: Instant }> {
  if (scope.credential !== 'key') throw new Refusal('FORBIDDEN', 'Only a key can make a token.');
  const [first, ...others] = rightsIn(core, scope, request);
  if (request.lifetimeSeconds < 1) throw new Refusal('BAD_USER_INPUT', '`lifetimeSeconds` must be at least 1.');
  atMost('`lifetimeSeconds`', request.lifetimeSeconds, LONGEST_LIFE_SECONDS);

  const wanted = Math.ceil(Date.parse(core.now()) / 1000) + request.lifetimeSeconds;
  const exp = scope.expiresAt ? Math.min(wanted, Math.floor(Date.parse(scope.expiresAt) / 1000)) : wanted;
  const claims: TokenClaims = { key: scope.actor, ...first!, others, exp };
  const jwt = await new SignJWT({ ...claims }).setProtectedHeader({ alg: 'HS256' }).sign(secretOf(core));
  atMost('The length of the token, which holds its spaces’ names,', jwt.length, LONGEST_TOKEN);
  return { token: TOKEN_PREFIX + jwt, expiresAt: new Date(exp * 1000).toISOString() };
}

function rightsIn(core: Core, scope: Scope, { space, spaces, permissions: usual }: TokenRequest): Rights[] {
  if (spaces && (space != null || spaces.length === 0)) {
    throw new Refusal('BAD_USER_INPUT', 'Give either `space`, or at least one of `spaces`.');
  }
  atMost('The number of spaces', spaces?.length ?? 0, LIMITS.spaces);
  const rights = (spaces ?? [{ space, permissions: usual }]).map((asked) => {
    const permissions = [...new Set(asked.permissions ?? usual)];
    if (permissions.length === 0 || permissions.includes('ADMIN')) {
      throw new Refusal('BAD_USER_INPUT', 'A token needs at least one permission, and cannot have ADMIN.');
    }
    for (const permission of permissions) need(scope, permission);
    return { space: spaceFor(core, scope, asked.space), permissions };
  });
  if (new Set(rights.map((one) => one.space.id)).size < rights.length) {
    throw new Refusal('BAD_USER_INPUT', 'Name each space once.');
  }
  return rights;
}

/** Checks the signature and the time. Whether its key still stands is for the caller to check. */
export async function readToken(core: Core, token: string): Promise<TokenClaims> {
  const options = { algorithms: ['HS256'], requiredClaims: ['exp'], currentDate: new Date(core.now()) };
  try {
    return (await jwtVerify<TokenClaims>(token.slice(TOKEN_PREFIX.length), secretOf(core), options)).payload;
  } catch (error) {
    if (!(error instanceof errors.JOSEError)) throw error;
    const fault = error instanceof errors.JWTExpired ? 'has expired' : 'is not valid';
    throw new Refusal('UNAUTHENTICATED', `The token ${fault}. Ask for a new one.`);
  }
}
