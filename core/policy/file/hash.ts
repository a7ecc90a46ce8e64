import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { Policy } from './schema.ts';

/** SHA-256 of the policy's canonical JSON (RFC 8785), in hex. Comments, order and layout of the file don't count. */
export function policyHash(policy: Policy): string {
  return createHash('sha256').update(canonicalize(policy)!).digest('hex');
}
