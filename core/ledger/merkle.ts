/** The Merkle tree of RFC 9162, section 2.1, over a ledger's envelopes. Hashes are hexadecimal. */
import { hash } from 'node:crypto';

export function leafHash(envelope: string): string {
  return hash('sha256', `\0${envelope}`);
}

export function nodeHash(left: string, right: string): string {
  return hash('sha256', Buffer.from(`01${left}${right}`, 'hex'));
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
  return frontier.length === 0 ? hash('sha256', '') : frontier.reduceRight((right, left) => nodeHash(left, right));
}

/** The leaves after the first `start`, up to and including leaf number `end`. */
export type Range = readonly [start: number, end: number];

/** Where a tree of `size` leaves, two or more, divides: at the largest power of two below that. */
function split(size: number): number {
  let left = 1;
  while (left * 2 < size) left *= 2;
  return left;
}

/** The perfect subtrees that make up a node of the tree, largest first. `rootOf` their roots is the node's hash. */
export function perfectParts([start, end]: Range): Range[] {
  if (start === end) return [];
  const middle = start + split(end - start + 1);
  return [[start, middle], ...perfectParts([middle, end])];
}

/** The nodes whose hashes prove that leaf number `position` (from 1) is in a tree: RFC 9162's PATH. */
export function inclusionPath(position: number, [start, end]: Range): Range[] {
  if (end - start <= 1) return [];
  const middle = start + split(end - start);
  return position <= middle
    ? [...inclusionPath(position, [start, middle]), [middle, end]]
    : [...inclusionPath(position, [middle, end]), [start, middle]];
}

/** The nodes whose hashes prove that a tree extends its first `size` leaves, one or more: RFC 9162's PROOF. */
export function consistencyPath(size: number, [start, end]: Range): Range[] {
  if (size >= end) return start === 0 ? [] : [[start, end]];
  const middle = start + split(end - start);
  return size <= middle
    ? [...consistencyPath(size, [start, middle]), [middle, end]]
    : [...consistencyPath(size, [middle, end]), [start, middle]];
}

export interface Tree {
  size: number;
  root: string;
}

export function provesInclusion(leaf: string, position: number, tree: Tree, path: readonly string[]): boolean {
  if (position < 1 || position > tree.size) return false;
  const nodes = inclusionPath(position, [0, tree.size]);
  if (nodes.length !== path.length) return false;
  const root = path.reduce(
    (node, sibling, index) => (nodes[index]![0] < position ? nodeHash(sibling, node) : nodeHash(node, sibling)),
    leaf,
  );
  return root === tree.root;
}

export function provesConsistency(earlier: Tree, later: Tree, path: readonly string[]): boolean {
  if (earlier.size < 1 || earlier.size > later.size) return false;
  const nodes = consistencyPath(earlier.size, [0, later.size]);
  if (nodes.length !== path.length) return false;
  // The path leaves out its first node where that is the whole earlier tree.
  let [before, after] = [earlier.root, earlier.root];
  for (const [index, [start, end]] of nodes.entries()) {
    const node = path[index]!;
    if (end === earlier.size) [before, after] = [node, node];
    else if (start < earlier.size) [before, after] = [nodeHash(node, before), nodeHash(node, after)];
    else after = nodeHash(after, node);
  }
  return before === earlier.root && after === later.root;
}
