/** JWTs from an OIDC provider: checking them against its published keys, and reading a grant out of their claims. */
import { createRemoteJWKSet, errors, type JWTPayload, jwtVerify, type JWTVerifyGetKey } from 'jose';
import { z } from 'zod';
import { Refusal } from '../../base/errors.ts';
import { LIMITS } from '../../base/limits.ts';
import { need, type Scope } from '../../base/scope.ts';
import { type Instant, type Permission, PERMISSIONS } from '../../base/vocabulary.ts';
import type { Core } from '../core.ts';

const CLOCK_TOLERANCE_SECONDS = 5;
const DISCOVERY_TIMEOUT_MS = 5_000;
const DISCOVERY_RETRY_MS = 2_000;
/** The last moment that an `Instant` can name. */
const LAST_SECOND = 253_402_300_799;

export interface OidcSettings {
  issuer: string;
  audience: string;
  /** Without it, the address that the issuer's discovery document gives. */
  jwksUrl?: string;
  /** The one tenant that the provider's tokens open. Without it, a claim names the tenant. */
  tenant?: string;
  claims: { tenant: string; spaces: string; permissions: string };
}

export interface OidcGrant {
  tenant: string;
  subject: string;
  /** What to call the subject. */
  name: string;
  permissions: Permission[];
  /** Null for every space of the tenant. */
  spaces: string[] | null;
  expiresAt: Instant;
}

export type Provider = (token: string, now: Instant) => Promise<OidcGrant>;

export function openProvider(settings: OidcSettings, log: Core['log']): Provider {
  const { issuer, audience, jwksUrl } = settings;
  let keys: Promise<JWTVerifyGetKey> | undefined;

  async function findKeys(): Promise<JWTVerifyGetKey> {
    try {
      return createRemoteJWKSet(new URL(jwksUrl ?? (await discover(issuer))));
    } catch (error) {
      setTimeout(() => (keys = undefined), DISCOVERY_RETRY_MS).unref();
      throw error;
    }
  }

  const keyFor: JWTVerifyGetKey = async (header, token) => {
    try {
      const find = await (keys ??= findKeys());
      return await find(header, token);
    } catch (error) {
      const tokensFault = [errors.JWKSNoMatchingKey, errors.JWKSMultipleMatchingKeys, errors.JOSENotSupported];
      if (tokensFault.some((kind) => error instanceof kind)) throw error;
      log.warn({ err: error }, 'The OIDC provider’s keys could not be fetched');
      throw new Refusal('UNAVAILABLE', 'The identity provider’s keys could not be fetched. Try again shortly.');
    }
  };

  return async (token, now) => {
    const { payload } = await jwtVerify(token, keyFor, {
      issuer,
      requiredClaims: ['exp', 'sub'],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
      currentDate: new Date(now),
    }).catch((error: unknown) => {
      if (error instanceof Refusal) throw error;
      if (error instanceof errors.JWTExpired) throw refused('has expired');
      if (error instanceof errors.JWTClaimValidationFailed) throw refused(`lacks the right \`${error.claim}\` claim`);
      throw refused('is not signed by the identity provider');
    });
    if (!isFor(payload, audience)) throw refused('lacks the right `aud` claim');
    return grantOf(payload, settings);
  };
}

/** Amazon Cognito's access tokens have no `aud` unless one was asked for, and name their app client instead. */
function isFor({ aud, token_use: use, client_id: client }: JWTPayload, audience: string): boolean {
  return aud === undefined ? use === 'access' && client === audience : [aud].flat().includes(audience);
}

async function discover(issuer: string): Promise<string> {
  const url = `${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`;
  const response = await fetch(url, { signal: AbortSignal.timeout(DISCOVERY_TIMEOUT_MS), redirect: 'error' });
  if (!response.ok) throw new Error(`${url} answered with HTTP ${response.status}`);
  return z.object({ issuer: z.literal(issuer), jwks_uri: z.url() }).parse(await response.json()).jwks_uri;
}

function refused(fault: string): Refusal {
  return new Refusal('UNAUTHENTICATED', `The token ${fault}.`);
}

const NAMING = ['name', 'preferred_username', 'email', 'username'];
const name = z.string().min(1).max(LIMITS.nameLength);
const spaceNames = z.union([name.transform((one) => [one]), z.array(name).min(1).max(LIMITS.spaces)]);
const words = z.union([z.string().transform((text) => text.split(/[\s,]+/)), z.array(z.string())]);

/** A claim by its name, which may hold dots as a URL does, or else by a dotted path such as `realm_access.roles`. */
function claimOf(payload: JWTPayload, claim: string): unknown {
  return payload[claim] ?? claim.split('.').reduce<unknown>((at, step) => (at as JWTPayload | null)?.[step], payload);
}

function grantOf(payload: JWTPayload, { tenant, claims }: OidcSettings): OidcGrant {
  function read<Value>(claim: string, parser: z.ZodType<Value>): Value {
    const parsed = parser.safeParse(claimOf(payload, claim));
    if (!parsed.success) throw refused(`lacks the right \`${claim}\` claim`);
    return parsed.data;
  }
  // A bare `admin` among a provider's roles is usually some other application's, so only a claim of ours may hold it.
  const prefixes = claims.permissions.toLowerCase().includes('memtrail') ? ['MEMTRAIL:', ''] : ['MEMTRAIL:'];
  // A scope may begin with its resource and a slash, as `memtrail/read` or `https://api.example.com/memtrail:read`.
  const granted = read(claims.permissions, words).map((word) =>
    word.toUpperCase().replace(/^(?:.*\/)?MEMTRAIL[:/]/, 'MEMTRAIL:'),
  );
  const permissions = PERMISSIONS.filter((one) => prefixes.some((prefix) => granted.includes(prefix + one)));
  if (permissions.length === 0) throw refused(`grants no permission in its \`${claims.permissions}\` claim`);

  const spaces = read(claims.spaces, spaceNames);
  // A subject or a user name is often the user's own choice, so there `*` is only a name.
  const everySpace = claims.spaces.toLowerCase().includes('memtrail') && spaces.includes('*');
  return {
    tenant: tenant ?? read(claims.tenant, name),
    subject: read('sub', name),
    name: read(NAMING.find((claim) => name.safeParse(payload[claim]).success) ?? 'sub', name).toWellFormed(),
    permissions,
    spaces: everySpace ? null : spaces,
    expiresAt: new Date(Math.min((payload.exp ?? 0) + CLOCK_TOLERANCE_SECONDS, LAST_SECOND) * 1000).toISOString(),
  };
}

/** A subject may be an email address, and an envelope is never erased, so the ledger holds only a keyed hash. */
export function subjectActor({ keyring }: Core, tenant: string, subject: string): string {
  return `oidc:${keyring.hash(tenant, 'subject', subject)}`;
}

export function actorOf(core: Core, scope: Scope, subject: string): string {
  need(scope, 'AUDIT');
  return subjectActor(core, scope.tenant, subject);
}
