/** A stand-in for an OIDC provider on loopback: its discovery document, its keys, and tokens signed by them. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll } from '@jest/globals';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

export function useIdentityProvider() {
  const keys = generateKeyPair('ES256');
  const issuer = (): string => `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const server = createServer(async ({ url = '' }, response) => {
    const documents: Record<string, object> = {
      '/.well-known/openid-configuration': { issuer: issuer(), jwks_uri: `${issuer()}/keys` },
      '/keys': { keys: [{ ...(await exportJWK((await keys).publicKey)), kid: 'one' }] },
    };
    response.writeHead(url in documents ? 200 : 500).end(JSON.stringify(documents[url]));
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void server.close().closeAllConnections());

  return {
    env: () => ({ MEMTRAIL_OIDC_ISSUER: issuer(), MEMTRAIL_OIDC_AUDIENCE: 'memtrail' }),
    sign: async (claims: object) =>
      new SignJWT({ iss: issuer(), aud: 'memtrail', exp: Math.floor(Date.now() / 1000) + 300, ...claims })
        .setProtectedHeader({ alg: 'ES256', kid: 'one' })
        .sign((await keys).privateKey),
  };
}
