import { Refusal } from '../core/base/errors.ts';
import { openKeyring } from '../core/ledger/keyring.ts';
import { openEmbedder } from '../core/models/index.ts';
import { changeEmbedder, isOtherEmbedder, reindex } from '../core/operations/proof/reindex.ts';
import { openDatabase } from '../cypher/index.ts';
import { inStore, type OperatorOptions, withStore } from './operator.ts';
import { readServers } from './settings.ts';

/** Makes the home's vectors and search terms again, with the embedder that the environment names. */
export function reindexHome(
  options: OperatorOptions & { confirm(question: string): Promise<void> },
): Promise<{ embedder: string; tenants: number; embedded: number }> {
  return withStore(options, async (store) => {
    const { env, progress, home, settings, neo4j } = store;
    // The core does not open with another embedder than the store's, so the store is handed over first.
    const embedder = await openEmbedder({ env, cacheDir: settings.cacheDir, progress });
    const dbs = [store.connection, ...readServers(env).values()].map(openDatabase);
    try {
      const changing = await Promise.all(dbs.map((db) => isOtherEmbedder(db, embedder)));
      if (changing.includes(true)) {
        const why = 'A running server would go on writing the old embedder’s vectors.';
        if (settings.connection) await options.confirm(`${why} Has every server of this database been stopped?`);
        else if (!neo4j) throw new Refusal('CONFLICT', `${why} Stop \`memtrail serve\` first.`);
        const keyring = await openKeyring(home.keysDir);
        for (const db of dbs.filter((_, index) => changing[index])) await changeEmbedder({ db, keyring }, embedder);
      }
    } finally {
      await Promise.all([...dbs, embedder].map((part) => part.close()));
    }
    return inStore(store, async ({ servers }) => {
      const all = { embedder: servers.main.embedder.id, tenants: 0, embedded: 0 };
      for (const name of servers.names) {
        const { tenants, embedded } = await reindex(servers.named(name), progress);
        all.tenants += tenants;
        all.embedded += embedded;
      }
      return all;
    });
  });
}
