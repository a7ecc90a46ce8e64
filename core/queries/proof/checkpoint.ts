import { z } from 'zod';
import type { Head } from '../../base/head.ts';
import { rootOf, type Tree } from '../../ledger/merkle.ts';
import type { Store } from '../store.ts';
import { hashShape, parseStatement, signedShape, signStatement } from './signed.ts';

export const CHECKPOINT = 'memtrail.checkpoint';

const shape = signedShape.extend({
  format: z.literal(CHECKPOINT),
  tenant: z.string(),
  size: z.int().nonnegative(),
  root: hashShape,
  at: z.string(),
});
export type Checkpoint = z.infer<typeof shape>;

export function treeOf({ position, frontier }: Head): Tree {
  return { size: position, root: rootOf(frontier) };
}

export function signCheckpoint({ keyring, now }: Pick<Store, 'keyring' | 'now'>, tenant: string, head: Head): string {
  return signStatement(keyring, CHECKPOINT, { tenant, ...treeOf(head), at: now() });
}

export function parseCheckpoint(text: string): Checkpoint {
  return parseStatement(text, shape, 'checkpoint');
}
