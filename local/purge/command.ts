import { Refusal } from '../../core/base/errors.ts';
import { inStore, type OperatorOptions, withStore } from '../operator.ts';
import { readSettings } from '../settings.ts';
import { purge, type Purged } from './purge.ts';

/** Purges a home that is not being served, whether or not anything is owed. */
export async function purgeHome(options: OperatorOptions): Promise<Purged> {
  if (readSettings(options.env).connection) {
    throw new Refusal(
      'CONFLICT',
      'Purge replaces the files of Memtrail’s own Neo4j, and NEO4J_URI names another. Run `memtrail backup`, then `memtrail restore` into an empty database, and delete the old one’s files.',
    );
  }
  return withStore(options, (store) => {
    const { neo4j, progress } = store;
    if (!neo4j) {
      throw new Refusal(
        'CONFLICT',
        'A running server purges by itself, within the policy’s `erasure.purgeWithinHours`. To purge now, set that to 0, or stop `memtrail serve` first.',
      );
    }
    const { signal } = new AbortController();
    return inStore(store, ({ servers }) => purge(servers.main, neo4j, { progress, signal, serving: false }));
  });
}
