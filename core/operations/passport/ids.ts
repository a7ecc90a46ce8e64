import { createCipheriv, createDecipheriv } from 'node:crypto';
import { sha256 } from '../../base/ids.ts';
import type { Records } from '../../rules/records.ts';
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

/** What is undone gives up its place, so that the passport can be imported again. Each next id follows from the last. */
export function pastUndone(ids: PassportIds, journal: Records): PassportIds {
  const isUndone = (id: string): boolean => {
    const source = journal.find('source', id)?.state;
    return source ? Boolean(source.undoneBy) && !source.erased : journal.find('memory', id)?.state.status === 'UNDONE';
  };
  const free = (id: string): string => (isUndone(id) ? free(sha256(id).slice(0, 32)) : id);
  return { ...ids, inward: (kind, iri) => free(ids.inward(kind, iri)) };
}
