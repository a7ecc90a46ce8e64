/** A new JVM takes seconds over its first write and its first recall. This has it do both before anyone is waiting. */
import { createTenant } from '../core/commands/access/tenants.ts';
import { observe } from '../core/commands/capture/capture.ts';
import type { Core } from '../core/commands/core.ts';
import { recall } from '../core/commands/recall/recall.ts';
import { newId } from '../core/base/ids.ts';
import { trustedScope } from '../core/base/scope.ts';
import { createLedger } from '../core/ledger/commit.ts';
import { createExtractor } from '../core/reading/extract/model/index.ts';
import { createSearch } from '../core/search/index.ts';
import type { Database, Transaction } from '../cypher/index.ts';

const ROLL_BACK = new Error('The rehearsal is over.');

/** A made-up tenant writes and recalls in one transaction, which is rolled back. No language model is called. */
export async function warmUp(core: Core, signal: AbortSignal): Promise<void> {
  await core.db
    .transact(async (tx) => {
      await rehearse({ ...core, db: within(core.db, tx, signal) });
      throw ROLL_BACK;
    })
    .catch((error: unknown) => {
      if (error !== ROLL_BACK && !signal.aborted) core.log.warn({ err: error }, 'Neo4j could not be warmed up');
    });
}

function within(db: Database, tx: Transaction, signal: AbortSignal): Database {
  const run: Transaction['run'] = async (statement, params) => {
    signal.throwIfAborted();
    return tx.run(statement, params);
  };
  return {
    ...db,
    transact: (work) => work({ run }),
    async run(query, params) {
      const rows = await run(query, params);
      // Neo4j keeps other plans for a transaction that has written, and a real read has not.
      await db.run({ ...query, text: `EXPLAIN ${query.text}` }, params);
      return rows;
    },
  };
}

async function rehearse(real: Core): Promise<void> {
  const { db, embedder, keyring, now } = real;
  const log = real.log.child({}, { level: 'silent' });
  const reranker = { id: 'none', score: async () => [], close: async () => undefined };
  const search = createSearch({ db, embedder, reranker, log, env: {} });
  const ledger = createLedger({ db, keyring: keyring.id, now });
  const core = {
    ...real,
    log,
    ledger,
    search,
    model: null,
    extractor: createExtractor({ model: null, log }),
    quotas: null,
  };
  const scope = trustedScope(newId(), 'operator');
  try {
    await createTenant(core, 'rehearsal', scope.tenant);
    const messages = ['I work at Norvik.', 'My sister Freya works at Norvik in Kiel.'].map(
      (text) => ({ text, role: 'USER', externalId: text }) as const,
    );
    await observe(core, scope, { space: 'main', conversation: 'first', messages });
    for (const query of ['Where do I work?', 'Who else is employed at Norvik?'])
      await recall(core, scope, { spaces: ['main'], query, limit: 10, maxTokens: 500, effort: 'FAST', paths: false });
  } finally {
    await search.close();
  }
}
