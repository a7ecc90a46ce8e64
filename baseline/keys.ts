/** The stored tenant's keys folder. Its secrets follow from the words below, so they protect nothing. */
import { createHash, createPrivateKey } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';

/** What precedes an Ed25519 seed in PKCS #8. */
const ED25519_PREFIX = Buffer.from('302e020100300506032b657004220420', 'hex');

const fixture = (name: string): Buffer => createHash('sha256').update(`memtrail baseline fixture: ${name}`).digest();

/** `files` are the tenant's own, by their path in the folder. */
export function writeKeys(dir: string, files: Record<string, string> = {}): void {
  const key = createPrivateKey({
    key: Buffer.concat([ED25519_PREFIX, fixture('signing')]),
    format: 'der',
    type: 'pkcs8',
  });
  const all = {
    'hashing.key': fixture('hashing').toString('hex'),
    'signing.pem': key.export({ type: 'pkcs8', format: 'pem' }),
    ...files,
  };
  for (const [path, text] of Object.entries(all)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true, mode: 0o700 });
    writeFileSync(join(dir, path), text, { mode: 0o600 });
  }
}

export function readTenantFiles(dir: string, tenant: string): Record<string, string> {
  const paths = readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort();
  return Object.fromEntries(
    paths
      .filter((path) => path.includes(tenant) && statSync(join(dir, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(dir, path), 'utf8')]),
  );
}
