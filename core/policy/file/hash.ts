import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { Policy } from './schema.ts';

/** SHA-256 of the policy's canonical JSON (RFC 8785), in hex. Comments, order and layout of the file don't count. */
export function policyHash(policy: Policy): string {
  // A policy that was stored before this section existed has its default, and keeps its hash.
  const { erasure, ...older } = policy;
  const hashed = erasure.purgeWithinHours === 24 ? older : policy;
  return createHash('sha256').update(canonicalize(hashed)!).digest('hex');
}
