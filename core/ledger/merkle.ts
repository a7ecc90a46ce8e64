/** The Merkle tree of RFC 9162, section 2.1, over a ledger's envelopes. Hashes are hexadecimal. */
import { sha256 } from './ids.ts';

export function leafHash(envelope: string): string {
  return sha256(Uint8Array.of(0), envelope);
}

export function nodeHash(left: string, right: string): string {
  return sha256(Uint8Array.of(1), Buffer.from(left + right, 'hex'));
}

/**
 * Adds leaf number `size` (from 1) to a frontier: the roots of the tree's perfect subtrees, largest first.
 * `subtrees` are the roots of the perfect subtrees of 2, 4, 8… leaves that end at this leaf. Each event keeps its
 * own, so that a proof reads a logarithmic number of events.
 */
export function appendLeaf(
  frontier: readonly string[],
  size: number,
  leaf: string,
): { frontier: string[]; subtrees: string[] } {
  const rest = [...frontier];
  const subtrees: string[] = [];
  let root = leaf;
  for (let width = size; width % 2 === 0; width /= 2) {
    root = nodeHash(rest.pop() ?? '', root);
    subtrees.push(root);
  }
  return { frontier: [...rest, root], subtrees };
}

export function rootOf(frontier: readonly string[]): string {
  return frontier.length === 0 ? sha256() : frontier.reduceRight((right, left) => nodeHash(left, right));
}
