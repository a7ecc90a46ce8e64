import {
  createHmac,
  createPrivateKey,
  createPublicKey,
  generateKeyPairSync,
  type KeyObject,
  randomBytes,
} from 'node:crypto';
import { link, mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { newId, sha256 } from '../base/ids.ts';

/** The secrets that live outside the database. Every process that serves a tenant needs the same ones. */
export interface Keyring {
  /** The folder that holds them. */
  readonly dir: string;
  /** Names the hashing key without giving it away. A tenant opens only with the keyring that made it. */
  readonly id: string;
  readonly signingKey: KeyObject;
  readonly publicKey: KeyObject;
  /** A 22-character name for `parts` that can be recomputed, but not reversed or guessed without the key. */
  hash(tenant: string, ...parts: (string | null)[]): string;
}

export async function openKeyring(dir: string): Promise<Keyring> {
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const hashingKey = (await readOrCreate(join(dir, 'hashing.key'), () => randomBytes(32).toString('hex'))).trim();
  const signingKey = createPrivateKey(
    await readOrCreate(join(dir, 'signing.pem'), () =>
      generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
    ),
  );
  const publicKey = createPublicKey(signingKey);
  await readOrCreate(join(dir, 'public.pem'), () => publicKey.export({ type: 'spki', format: 'pem' }).toString());
  return {
    dir,
    id: sha256('keyring', hashingKey).slice(0, 32),
    signingKey,
    publicKey,
    hash: (...parts) =>
      createHmac('sha256', hashingKey).update(JSON.stringify(parts)).digest().subarray(0, 16).toString('base64url'),
  };
}

/** A hard link appears whole or not at all, so of two processes that start together both read the same key. */
export async function readOrCreate(path: string, create: () => string): Promise<string> {
  try {
    return await readFile(path, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
  const draft = `${path}.${newId()}`;
  await writeFile(draft, create(), { mode: 0o600, flush: true });
  try {
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
  return readFile(path, 'utf8');
}
