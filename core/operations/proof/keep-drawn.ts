/** Brings each tenant's graph up to this version of the projection, while it is served. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isUnavailable, query } from '../../../cypher/index.ts';
import { trustedScope } from '../../base/scope.ts';
import type { Core } from '../../commands/core.ts';
import { embedWaiting } from '../../commands/vectors.ts';
import { PROJECTION_VERSION } from '../../ledger/graph.ts';
import { verifyLedger } from '../../queries/proof/verify.ts';
import { redrawNext } from './rebuild.ts';

const UNDRAWN = query<{ keyring: string; projection: number }, { tenant: string }>('ledger/undrawn-tenants');

/** The tenant's requests wait for as long as it takes to draw this many events. */
const EVENTS_TOGETHER = 100;
const REPORT_MS = 10_000;
const LOOK_AGAIN_MS = 60_000;

interface Watch {
  log: Core['log'];
  progress: (line: string) => void;
  signal: AbortSignal;
}

/** Runs until `signal` aborts. `reach` gives the core of a Neo4j server, or throws while that is down. */
export async function keepDrawn(reach: () => Core, watch: Watch): Promise<void> {
  const damaged = new Set<string>();
  while (!watch.signal.aborted) {
    try {
      await redrawAll(reach(), watch, damaged);
    } catch (error) {
      report(watch, error);
    }
    await sleep(LOOK_AGAIN_MS, undefined, { signal: watch.signal }).catch(() => undefined);
  }
}

/** Passes over the tenants whose ledger is `damaged`, and adds to them. One tenant's failure holds up no other. */
export async function redrawAll(core: Core, watch: Watch, damaged = new Set<string>()): Promise<void> {
  for (const { tenant } of await core.db.run(UNDRAWN, { keyring: core.keyring.id, projection: PROJECTION_VERSION })) {
    if (watch.signal.aborted || damaged.has(tenant)) continue;
    try {
      if (!(await redrawTenant(core, tenant, watch))) damaged.add(tenant);
    } catch (error) {
      report(watch, error, tenant);
    }
  }
}

function report({ log, signal }: Watch, error: unknown, tenant?: string): void {
  if (!signal.aborted && !isUnavailable(error)) log.warn({ err: error, tenant }, 'A redraw stopped, and will go on');
}

/** False where the ledger is damaged: the graph may then hold the only good copy of something, and is left alone. */
async function redrawTenant(core: Core, tenant: string, { log, progress, signal }: Watch): Promise<boolean> {
  const { ok } = await verifyLedger(core, trustedScope(tenant, 'operator'), {
    ledgerOnly: true,
    unanchored: true,
    signal,
  });
  if (!ok) {
    log.error({ tenant }, 'The graph cannot be redrawn, since the ledger is damaged. Run `memtrail verify`');
    return false;
  }
  for (let reportedAt = -Infinity; ;) {
    signal.throwIfAborted();
    const { drawn, size } = await redrawNext(core.db, tenant, EVENTS_TOGETHER);
    // A page at a time, so that few memories lack a vector at any moment.
    await embedWaiting(core, tenant);
    if (drawn === size) break;
    if (performance.now() - reportedAt < REPORT_MS) continue;
    reportedAt = performance.now();
    progress(`Redrawing tenant ${tenant} for this version of Memtrail: ${drawn} of ${size} events`);
  }
  progress(`Redrew tenant ${tenant}`);
  return true;
}
