/** Proofs from the hashes that a ledger's events keep. */
import { query, type Runner } from '../../../cypher/index.ts';
import {
  consistencyPath,
  perfectParts,
  provesConsistency,
  type Range,
  rootOf,
  type Tree,
} from '../../ledger/merkle.ts';

const HASHES_AT = query<
  { tenant: string; positions: number[] },
  { position: number; hash: string; subtrees: string[] | null }
>('proof/hashes-at');

export async function readHashes(runner: Runner, tenant: string, positions: number[]): Promise<Map<number, string[]>> {
  const rows = await runner.run(HASHES_AT, { tenant, positions: [...new Set(positions)] });
  return new Map(rows.map(({ position, hash, subtrees }) => [position, [hash].concat(subtrees ?? [])]));
}

/** The hashes of nodes of the tree. Where the ledger lacks an event they are wrong, and so prove nothing. */
export async function readNodes(runner: Runner, tenant: string, nodes: Range[]): Promise<string[]> {
  const parts = nodes.map(perfectParts);
  const ends = parts.flat().map(([, end]) => end);
  const hashes = await readHashes(runner, tenant, ends);
  return parts.map((ranges) => rootOf(ranges.map(([start, end]) => hashes.get(end)?.[Math.log2(end - start)] ?? '')));
}

/** Whether the stored ledger proves that the smaller of two trees is the start of the other. */
export async function areConsistent(runner: Runner, tenant: string, one: Tree, other: Tree): Promise<boolean> {
  const [earlier, later] = one.size <= other.size ? [one, other] : [other, one];
  if (earlier.size === 0) return true;
  const path = await readNodes(runner, tenant, consistencyPath(earlier.size, [0, later.size]));
  return provesConsistency(earlier, later, path);
}
