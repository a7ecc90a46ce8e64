import { z } from 'zod';
import { Refusal } from '../core/base/errors.ts';
import type { OidcSettings } from '../core/commands/access/oidc.ts';
import { isLoopback } from './origins.ts';

export interface ApiSettings {
  /** Origins whose pages may call the API. */
  origins: string[];
  /** Names, besides loopback's, that requests may be addressed to. */
  hosts: string[];
  /** For each credential. 0 for no limit. */
  requestsPerMinute: number;
  oidc: OidcSettings | null;
}

/** A list of URLs that have nothing after the port, each as `part` of it. */
function addresses(scheme: string, part: 'origin' | 'hostname', expected: string): z.ZodType<string[]> {
  const address = z
    .string()
    .transform((text) => URL.parse(scheme + text))
    .refine((url) => url !== null && url.href === `${url.origin}/` && !url.hostname.includes('*'), expected)
    .transform((url) => url?.[part] ?? '');
  return z
    .string()
    .default('')
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(address));
}

const secureUrl = z.string().refine((text) => {
  const url = URL.parse(text);
  return url?.protocol === 'https:' || (url?.protocol === 'http:' && isLoopback(url.hostname));
}, 'must be an https:// address, or an http:// one on loopback');

const variables = z.object({
  MEMTRAIL_CORS_ORIGINS: addresses(
    '',
    'origin',
    'must list origins without wildcards, such as https://app.example.com',
  ),
  MEMTRAIL_ALLOWED_HOSTS: addresses(
    'http://',
    'hostname',
    'must list names without wildcards, such as api.example.com',
  ),
  MEMTRAIL_RATE_LIMIT: z
    .string()
    .regex(/^\d{1,12}$/, 'must be a whole number of requests a minute, or 0 for no limit')
    .transform(Number)
    .default(300_000),
  MEMTRAIL_OIDC_ISSUER: secureUrl.optional(),
  MEMTRAIL_OIDC_AUDIENCE: z.string().optional(),
  MEMTRAIL_OIDC_JWKS_URL: secureUrl.optional(),
  MEMTRAIL_OIDC_TENANT: z.string().optional(),
  MEMTRAIL_OIDC_TENANT_CLAIM: z.string().default('memtrail_tenant'),
  MEMTRAIL_OIDC_SPACES_CLAIM: z.string().default('memtrail_spaces'),
  MEMTRAIL_OIDC_PERMISSIONS_CLAIM: z.string().default('memtrail_permissions'),
});

/** A variable that is blank counts as unset. */
export function readApiSettings(env: NodeJS.ProcessEnv): ApiSettings {
  const given = Object.keys(variables.shape).flatMap((name) => (env[name]?.trim() ? [[name, env[name].trim()]] : []));
  const { data, error } = variables.safeParse(Object.fromEntries(given));
  if (error) {
    const problems = error.issues.map(({ path, message }) => `${String(path[0])} ${message}.`);
    throw new Refusal('BAD_USER_INPUT', [...new Set(problems)].join('\n'));
  }
  const { MEMTRAIL_OIDC_ISSUER: issuer, MEMTRAIL_OIDC_AUDIENCE: audience } = data;
  if (given.some(([name]) => name?.startsWith('MEMTRAIL_OIDC_')) && !(issuer && audience)) {
    throw new Refusal('BAD_USER_INPUT', 'OIDC needs both MEMTRAIL_OIDC_ISSUER and MEMTRAIL_OIDC_AUDIENCE.');
  }
  const provider = {
    jwksUrl: data.MEMTRAIL_OIDC_JWKS_URL,
    tenant: data.MEMTRAIL_OIDC_TENANT,
    claims: {
      tenant: data.MEMTRAIL_OIDC_TENANT_CLAIM,
      spaces: data.MEMTRAIL_OIDC_SPACES_CLAIM,
      permissions: data.MEMTRAIL_OIDC_PERMISSIONS_CLAIM,
    },
  };
  return {
    origins: data.MEMTRAIL_CORS_ORIGINS,
    hosts: data.MEMTRAIL_ALLOWED_HOSTS,
    requestsPerMinute: data.MEMTRAIL_RATE_LIMIT,
    oidc: issuer && audience ? { issuer, audience, ...provider } : null,
  };
}
