/** Which names the server answers to, and which web pages may call it. */
import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import { Refusal } from '../core/base/errors.ts';

export interface Site {
  /** Whether the server listens on loopback alone. */
  local: boolean;
  hosts: readonly string[];
  origins: readonly string[];
}

export function isLoopback(name: string): boolean {
  return /^(localhost|.+\.localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/.test(name);
}

/**
 * Any page that its user opens can reach a server on loopback, directly or by rebinding a name of its own, so there
 * foreign names and origins are refused. A deployed server is public already, and its names are its proxy's business
 * unless some are listed.
 */
export function checkSite({ local, hosts, origins }: Site, { headers: { host, origin } }: IncomingMessage): void {
  const target = URL.parse(`http://${host ?? ''}`);
  const known = target !== null && (isLoopback(target.hostname) || hosts.includes(target.hostname));
  if (!known && (local || hosts.length > 0)) {
    throw new Refusal('FORBIDDEN', 'This server does not answer to that name. List it in MEMTRAIL_ALLOWED_HOSTS.');
  }
  if (!local || origin === undefined || origins.includes(origin)) return;
  const page = URL.parse(origin);
  if (!page || !(hosts.includes(page.hostname) || (isLoopback(page.hostname) && page.port === target?.port))) {
    throw new Refusal('FORBIDDEN', 'Pages of that origin may not call this server. List it in MEMTRAIL_CORS_ORIGINS.');
  }
}

/** Credentials travel in a header and never in a cookie, so no origin is allowed to send cookies. */
export function cors({ origins }: Site): RequestHandler {
  return ({ method, headers }, response, next) => {
    response.vary('Origin');
    if (headers.origin !== undefined && origins.includes(headers.origin)) {
      response.set({
        'Access-Control-Allow-Origin': headers.origin,
        'Access-Control-Expose-Headers': 'Retry-After, Content-Disposition',
      });
      if (method === 'OPTIONS') {
        response.vary('Access-Control-Request-Headers').set({
          'Access-Control-Allow-Methods': 'GET, POST, PUT, DELETE',
          'Access-Control-Allow-Headers': headers['access-control-request-headers'] ?? 'authorization, content-type',
          'Access-Control-Max-Age': '600',
        });
      }
    }
    if (method === 'OPTIONS') response.status(204).end();
    else next();
  };
}
