/**
 * The words of a tenant's policies, consents and legal holds, and the names of the spaces that those bear on. They are
 * kept beside the list of erasures, which holds no content, so that these terms too can be made again. Each record has a
 * file of its own, encrypted, which goes when the record is erased.
 */
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { newId, sha256 } from '../../base/ids.ts';
import type { RecordKind, RecordOf } from '../../base/records.ts';
import { decrypt, encrypt } from '../../ledger/cipher.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { pathOf, readIfThere } from '../../ledger/folder.ts';
import type { Keyring } from '../../ledger/keyring.ts';

export const TERMS_EVENTS = [
  'policy.set',
  'consent.granted',
  'consent.withdrawn',
  'consent.expired',
  'hold.placed',
  'hold.lifted',
];
export const TERMS_KINDS: readonly RecordKind[] = ['policy', 'consent', 'hold', 'space'];

function placeOf(keyring: Keyring, tenant: string, id: string): { file: string; key: { secret: string } } {
  const secret = sha256(keyring.hash(tenant, 'terms', id));
  return { file: join(pathOf(keyring, tenant, 'terms'), sha256(id).slice(0, 32)), key: { secret } };
}

/** Durable on return. `bodyOf` gives a payload that the event wrote. */
export function keepTerms(
  keyring: Keyring,
  { tenant, type, changes }: Envelope,
  bodyOf: (commitment: string) => string | null | undefined,
): void {
  for (const { op, kind, id, payload } of changes) {
    if (!TERMS_KINDS.includes(kind) || (op === 'put' && !TERMS_EVENTS.includes(type))) continue;
    const { file, key } = placeOf(keyring, tenant, id);
    const body = payload === null ? null : bodyOf(payload);
    if (body) {
      mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
      const draft = `${file}.${newId()}`;
      writeFileSync(draft, encrypt(key, id, newId(), body), { mode: 0o600, flush: true });
      renameSync(draft, file);
    } else if (op !== 'put') rmSync(file, { force: true });
  }
}

export async function keptTerms<Kind extends RecordKind>(
  keyring: Keyring,
  tenant: string,
  id: string,
): Promise<RecordOf<Kind>['content']> {
  const { file, key } = placeOf(keyring, tenant, id);
  const text = await readIfThere(file);
  const body = text && decrypt(key, id, text)?.body;
  return body ? (JSON.parse(body) as RecordOf<Kind>['content']) : null;
}
