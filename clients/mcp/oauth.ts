/** How a hosted MCP client learns where its user signs in: the metadata of a protected resource (RFC 9728). */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { localhostAllowedHostnames } from '@modelcontextprotocol/server';

export const METADATA_PATH = '/.well-known/oauth-protected-resource';

export interface SignIn {
  issuer: string;
  /** The name of the claim that holds a token's permissions. */
  claims: { permissions: string };
}

/** The request's Host has been checked. Off loopback, OAuth runs only over HTTPS, which a proxy may have ended. */
function originOf({ headers: { host } }: IncomingMessage): string {
  const url = new URL(`http://${host}`);
  return `${localhostAllowedHostnames().includes(url.hostname) ? 'http' : 'https'}://${url.host}`;
}

/** A provider may refuse scopes that it does not know, so they are asked for only where they grant the permissions. */
function scopesOf({ claims }: SignIn): string[] | undefined {
  return ['scope', 'scp'].includes(claims.permissions)
    ? ['memtrail:read', 'memtrail:write', 'memtrail:forget']
    : undefined;
}

/** The `WWW-Authenticate` header of a 401. */
export function challenge(request: IncomingMessage, signIn: SignIn | null | undefined): string {
  const parameters = {
    realm: 'memtrail',
    error: request.headers.authorization && 'invalid_token',
    resource_metadata: signIn && `${originOf(request)}${METADATA_PATH}/mcp`,
    scope: signIn && scopesOf(signIn)?.join(' '),
  };
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    value ? [`${name}=${JSON.stringify(value)}`] : [],
  );
  return `Bearer ${given.join(', ')}`;
}

/** For mounting at `METADATA_PATH`. A client asks for it with `/mcp` added, or else bare. */
export function metadataHandler(
  signIn: SignIn | null,
): (request: IncomingMessage, response: ServerResponse, next: () => void) => void {
  return (request, response, next) => {
    if (!signIn || request.method !== 'GET' || !/^\/(mcp)?(\?|$)/.test(request.url ?? '')) return next();
    const metadata = {
      resource: `${originOf(request)}/mcp`,
      resource_name: 'Memtrail',
      authorization_servers: [signIn.issuer],
      scopes_supported: scopesOf(signIn),
      bearer_methods_supported: ['header'],
    };
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(metadata));
  };
}
