/** A database that can be paused between transactions and led to another server, so that its callers only wait. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../cypher/index.ts';

export interface Switchboard {
  db: Database;
  /** Makes new work wait, and says whether all that was under way ended in time. `resume` must follow either way. */
  pause(patienceMs: number): Promise<boolean>;
  resume(target: Database): void;
}

export function createSwitchboard(first: Database): Switchboard {
  const underWay = { queries: 0, transactions: 0 };
  let target = first;
  let waiting: (() => void)[] | null = null;

  async function admit<Result>(kind: keyof typeof underWay, work: () => Promise<Result>): Promise<Result> {
    // A transaction that is still open may be waiting for a lone query.
    while (waiting && !(kind === 'queries' && underWay.transactions > 0)) {
      await new Promise<void>((resolve) => waiting?.push(resolve));
    }
    underWay[kind]++;
    return work().finally(() => underWay[kind]--);
  }

  return {
    db: {
      get driver() {
        return target.driver;
      },
      get exactDriver() {
        return target.exactDriver;
      },
      runAlone: (statement, params) => admit('queries', () => target.runAlone(statement, params)),
      run: (query, params) => admit('queries', () => target.run(query, params)),
      transact: (work) => admit('transactions', () => target.transact(work)),
      close: () => target.close(),
    },
    async pause(patienceMs) {
      waiting ??= [];
      for (const deadline = Date.now() + patienceMs; underWay.queries + underWay.transactions > 0; await sleep(5)) {
        if (Date.now() > deadline) return false;
      }
      return true;
    },
    resume(next) {
      const held = waiting ?? [];
      [target, waiting] = [next, null];
      for (const release of held) release();
    },
  };
}
