/** The operator's own queries, which see every tenant and so are recorded for every tenant. */
import pLimit from 'p-limit';
import { Refusal } from '../../base/errors.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { recordEvents } from '../../commands/execute.ts';
import { needCount } from '../../queries/graph/range.ts';
import { runStatement, type StatementResult } from '../../queries/graph/statement.ts';
import { openTenants } from '../../queries/proof/tenants.ts';

const MOST_ROWS = 10_000;
const MOST_SECONDS = 300;
const COMMITS_AT_ONCE = 8;

export interface CypherRequest {
  query: string;
  parameters?: unknown;
  maxRows: number;
  timeoutSeconds: number;
}

/** For the operator alone. Neither rows nor an error, which can quote data too, leave before the events have committed. */
export async function runCypher(core: Core, request: CypherRequest): Promise<StatementResult> {
  const parameters = request.parameters ?? {};
  atMost('The length of the query', request.query.length, LIMITS.queryLength);
  needCount('maxRows', request.maxRows, MOST_ROWS);
  needCount('timeoutSeconds', request.timeoutSeconds, MOST_SECONDS);
  if (typeof parameters !== 'object' || Array.isArray(parameters)) {
    throw new Refusal('BAD_USER_INPUT', 'The parameters must be a JSON object, such as {"name": "Ada"}.');
  }
  if ('graph' in parameters) {
    throw new Refusal('BAD_USER_INPUT', 'Memtrail supplies $graph, to name a GDS projection. Rename your parameter.');
  }
  let ran = false;
  try {
    return await runStatement(core.db, { ...request, parameters }, () => (ran = true));
  } finally {
    if (ran) await record(core, request.query);
  }
}

/**
 * The tenants are listed afterwards, to include one made meanwhile. The event has only a keyed hash: the query's words
 * would outlive an erasure, and they, like the number of rows, could tell one tenant of another.
 */
async function record(core: Core, query: string): Promise<void> {
  const recordFor = async (id: string): Promise<void> => {
    const data = { queryHash: core.keyring.hash(id, 'cypher', query) };
    await recordEvents(core, trustedScope(id, 'operator'), { type: 'cypher.run', space: null, data }).catch(
      (error: unknown) => {
        const erasedMeanwhile = error instanceof Refusal && error.code === 'UNAUTHENTICATED';
        if (!erasedMeanwhile) throw error;
      },
    );
  };
  const limit = pLimit(COMMITS_AT_ONCE);
  await Promise.all((await openTenants(core)).map(({ id }) => limit(recordFor, id)));
}
