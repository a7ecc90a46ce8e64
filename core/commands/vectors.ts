/** Vectors are derived, and no part of the ledger: they are written after the commit, and can be made again. */
import { query, update } from '../../cypher/index.ts';
import { visibleText } from '../base/memory-text.ts';
import type { Memory } from '../base/records.ts';
import { fromProperties, type NodeRow } from '../ledger/nodes.ts';
import { embeddingText } from '../ledger/stored-terms.ts';
import type { Core } from './core.ts';

const UNEMBEDDED = query<{ tenant: string; ids: readonly string[] | null; limit: number }, NodeRow>(
  'vectors/unembedded',
);
const STORE = update<{ rows: { id: string; embeds: unknown; vector: Float32Array | undefined }[] }>('vectors/store');

const BATCH = 256;

/**
 * Gives a vector to each of the tenant's memories that lacks one, or only to those among `ids`, and returns how many.
 * Rejects while the embedder is down; the memories then keep waiting.
 */
export async function embedWaiting(core: Core, tenant: string, ids: readonly string[] | null = null): Promise<number> {
  let done = 0;
  let storing: Promise<unknown> = Promise.resolve();
  // Given ids, one batch is stored while the next is embedded. Without, each batch is what the last one left waiting.
  for (let start = 0; ids === null || start < ids.length; start += BATCH) {
    const rows = await core.db.run(UNEMBEDDED, { tenant, ids: ids?.slice(start, start + BATCH) ?? null, limit: BATCH });
    if (rows.length === 0 && ids === null) break;
    if (rows.length === 0) continue;
    const texts = rows.map(({ node }) => textToEmbed(fromProperties('memory', node)));
    const [vectors] = await Promise.all([core.embedder.embedTexts(texts), storing]);
    const stored = rows.map(({ node }, index) => ({
      id: node.id as string,
      embeds: node.embeds,
      vector: vectors[index],
    }));
    storing = core.db.transact((tx) => tx.run(STORE, { rows: stored }));
    if (ids === null) await storing;
    else storing.catch(() => undefined);
    done += rows.length;
  }
  await storing;
  return done;
}

function textToEmbed(memory: Memory): string {
  return embeddingText(memory, visibleText(memory) ?? '');
}
