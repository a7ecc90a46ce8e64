import { query, type Runner } from '../cypher/index.ts';

/** What a first write and a first recall run, in that order. */
const HOT = [
  ...['access/find-key', 'ledger/head', 'consent/of-spaces', 'capture/sources-by-external', 'records/by-id'],
  ...['capture/last-turns', 'capture/rivals', 'vectors/unembedded', 'vectors/store'],
  ...[
    'recall/spaces',
    'recall/showable',
    'search/match-vector',
    'search/match-keywords',
    'search/cards',
    'search/spread',
  ],
  ...['search/match-names', 'search/changes', 'search/entries'],
];

/** A new JVM plans its first queries slowly. This has it do so, one at a time, before anyone is waiting. */
export async function warmQueries(db: Runner, signal: AbortSignal): Promise<void> {
  for (const name of HOT) {
    if (signal.aborted) return;
    try {
      await db.run({ name, text: `EXPLAIN ${query(name).text}` }, {});
    } catch {
      // A query that is not warmed is only slower.
    }
  }
}
