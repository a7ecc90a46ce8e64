import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { Core } from '../../commands/core.ts';

type Kind = 'source' | 'memory';

/** Between a space's own ids and those in its passports. */
export interface PassportIds {
  outward(kind: Kind, id: string): string;
  inward(kind: Kind, iri: string): string;
}

/**
 * A keyed permutation, one for each space and kind, so that nothing need be stored. A record has one id in every
 * passport, however many spaces it has passed through; it leads back to the same record, or its tombstone, in each;
 * and no passport can name a record of another space.
 */
export function passportIds({ keyring }: Core, tenant: string, space: string): PassportIds {
  const keyFor = (kind: Kind): Buffer => Buffer.from(keyring.hash(tenant, 'passport', space, kind), 'base64url');
  const keys = { source: keyFor('source'), memory: keyFor('memory') };
  // An id is exactly one block, and on one block ECB is the bare cipher.
  const permute = (create: typeof createCipheriv | typeof createDecipheriv, kind: Kind, hex: string): string =>
    create('aes-128-ecb', keys[kind], null).setAutoPadding(false).update(Buffer.from(hex, 'hex')).toString('hex');
  return {
    outward: (kind, id) => `urn:memtrail:${kind}:${permute(createCipheriv, kind, id)}`,
    inward: (kind, iri) => permute(createDecipheriv, kind, iri.slice(-32)),
  };
}
