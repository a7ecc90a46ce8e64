import { describe, expect, test } from '@jest/globals';
import {
  appendLeaf,
  consistencyPath,
  inclusionPath,
  leafHash,
  nodeHash,
  perfectParts,
  provesConsistency,
  provesInclusion,
  rootOf,
} from './merkle.ts';

const SIZES = Array.from({ length: 40 }, (_, index) => index + 1);
const leaves = SIZES.map((size) => leafHash(`leaf ${size}`));

/** RFC 9162, 2.1.1. */
function mth(hashes: string[]): string {
  if (hashes.length === 1) return hashes[0]!;
  const k = 2 ** Math.ceil(Math.log2(hashes.length) - 1);
  return nodeHash(mth(hashes.slice(0, k)), mth(hashes.slice(k)));
}

/** The loop that sections 2.1.3.2 and 2.1.4.2 share. Gives the two roots, or null where the path has another length. */
function climb(fn: number, sn: number, start: string, path: string[]) {
  let [fr, sr] = [start, start];
  for (const c of path) {
    if (sn === 0) return null;
    if (fn & 1 || fn === sn) {
      [fr, sr] = [nodeHash(c, fr), nodeHash(c, sr)];
      while (!(fn & 1) && fn !== 0) [fn, sn] = [fn >> 1, sn >> 1];
    } else sr = nodeHash(sr, c);
    [fn, sn] = [fn >> 1, sn >> 1];
  }
  return sn === 0 ? { fr, sr } : null;
}

let frontier: string[] = [];
const kept = leaves.map((leaf, index) => {
  const appended = appendLeaf(frontier, index + 1, leaf);
  frontier = appended.frontier;
  return { hashes: [leaf, ...appended.subtrees], tree: { size: index + 1, root: rootOf(frontier) } };
});
const treeOf = (size: number) => kept[size - 1]!.tree;
const hashOf = (node: readonly [number, number]) =>
  rootOf(perfectParts(node).map(([start, end]) => kept[end - 1]!.hashes[Math.log2(end - start)]!));
const spoilt = (path: string[]) => [
  [...path, leaves[0]!],
  ...path.map((_, index) => path.with(index, leafHash('other'))),
];

describe('the Merkle tree', () => {
  test('has the root of Certificate Transparency’s reference tree', () => {
    const inputs = ['', '00', '10', '2021', '3031', '40414243', '5051525354555657', '606162636465666768696a6b6c6d6e6f'];
    const hashes = inputs.map((hex) => leafHash(Buffer.from(hex, 'hex').toString()));
    const grown = hashes.reduce<string[]>((edge, leaf, index) => appendLeaf(edge, index + 1, leaf).frontier, []);
    expect(rootOf(grown)).toBe('5dc9da79a70659a9ad559cb701ded9a2ab9d823aad2f4960cfe370eff4604328');
  });

  test('grows to the root that the RFC defines', () => {
    for (const size of SIZES) expect(treeOf(size).root).toBe(mth(leaves.slice(0, size)));
  });

  test('gives inclusion proofs that the RFC’s algorithm accepts, and accepts no other', () => {
    for (const size of SIZES) {
      for (const position of SIZES.slice(0, size)) {
        const [leaf, tree] = [leaves[position - 1]!, treeOf(size)];
        const path = inclusionPath(position, [0, size]).map(hashOf);
        expect(climb(position - 1, size - 1, leaf, path)?.sr).toBe(tree.root);
        expect(provesInclusion(leaf, position, tree, path)).toBe(true);
        expect(provesInclusion(leaf, position + 1, tree, path)).toBe(false);
        expect(spoilt(path).some((other) => provesInclusion(leaf, position, tree, other))).toBe(false);
      }
    }
  });

  test('gives consistency proofs that the RFC’s algorithm accepts, and accepts no other', () => {
    for (const size of SIZES) {
      expect(provesConsistency(treeOf(size), treeOf(size), [])).toBe(true);
      for (const first of SIZES.slice(0, size - 1)) {
        const [earlier, later] = [treeOf(first), treeOf(size)];
        const path = consistencyPath(first, [0, size]).map(hashOf);
        const [start, ...rest] = first & (first - 1) ? path : [earlier.root, ...path];
        let [fn, sn] = [first - 1, size - 1];
        while (fn & 1) [fn, sn] = [fn >> 1, sn >> 1];
        expect(climb(fn, sn, start!, rest)).toEqual({ fr: earlier.root, sr: later.root });
        expect(provesConsistency(earlier, later, path)).toBe(true);
        expect(provesConsistency({ ...earlier, root: leafHash('other') }, later, path)).toBe(false);
        expect(spoilt(path).some((other) => provesConsistency(earlier, later, other))).toBe(false);
      }
    }
  });
});
