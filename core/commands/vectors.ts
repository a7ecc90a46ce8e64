/** Vectors are derived, and no part of the ledger: they are written after the commit, and can be made again. */
import { query } from '../../cypher/index.ts';
import { visibleText } from '../base/memory-text.ts';
import type { Memory } from '../base/records.ts';
import type { Scope } from '../base/scope.ts';
import type { Command } from '../ledger/commit.ts';
import { fromProperties, type NodeRow } from '../ledger/nodes.ts';
import { embeddingText } from '../ledger/stored-terms.ts';
import type { Core } from './core.ts';

const UNEMBEDDED = query<{ tenant: string; ids: readonly string[] | null; limit: number }, NodeRow>(
  'vectors/unembedded',
);
const STORE = query<{ rows: { id: string; embeds: unknown; vector: Float32Array | undefined }[] }>('vectors/store');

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

/** Commits a command that changes memories, and answers once they have their vectors, or the embedder has failed. */
export async function commitAndEmbed<Result>(core: Core, scope: Scope, command: Command<Result>): Promise<Result> {
  const { result, changes } = await core.ledger.commit(scope, async (tx, context) => ({
    result: await command(tx, context),
    changes: context.journal.events.flatMap((event) => event.changes ?? []),
  }));
  const erasedIn = new Set(changes.flatMap(({ op, record }) => (op === 'put' ? [] : (record.space ?? []))));
  const changed = new Set(
    changes.flatMap(({ record }) => (record.kind === 'memory' && record.content ? [record.id] : [])),
  );
  try {
    await Promise.all([
      ...[...erasedIn].map((space) => core.search.drop(space)),
      embedWaiting(core, scope.tenant, [...changed]),
    ]);
  } catch (error) {
    core.log.warn({ err: error, tenant: scope.tenant }, 'The commit stands, and its memories will be embedded later');
  }
  return result;
}

function textToEmbed(memory: Memory): string {
  return embeddingText(memory, visibleText(memory) ?? '');
}
