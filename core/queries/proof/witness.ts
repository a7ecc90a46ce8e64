/** Turns the heads that this process commits into kept checkpoints, a moment after each burst of writes. */
import type { Head } from '../../base/head.ts';
import type { Ledger } from '../../ledger/commit.ts';
import type { SealedEvent } from '../../ledger/envelope.ts';
import type { Store } from '../store.ts';
import { keepCheckpoint } from './kept-checkpoints.ts';

const DELAY_MS = 500;

interface Unkept {
  /** The last head that was kept. */
  from?: Head;
  /** Oldest first. A head gives way to one that continues it, but not to one that may belong to a fork. */
  heads: Head[];
  timer?: NodeJS.Timeout;
  keeping: Promise<void>;
}

const witnesses = new WeakMap<Ledger, (tenant: string) => Promise<void>>();

/** Resolves once all that this process has committed for the tenant is under a kept checkpoint, if it can be. */
export async function witnessed({ ledger }: Pick<Store, 'ledger'>, tenant: string): Promise<void> {
  await witnesses.get(ledger)?.(tenant);
}

export function witnessCommits(store: Store): { close(): Promise<void> } {
  const tenants = new Map<string, Unkept>();
  const grewFrom = new WeakMap<Head, Head | undefined>();

  function onCommit(tenant: string, [first]: SealedEvent[], head: Head): void {
    const unkept = tenants.get(tenant) ?? { heads: [], keeping: Promise.resolve() };
    tenants.set(tenant, unkept);
    const last = unkept.heads.at(-1);
    const previous = first?.envelope.previous;
    if (last && last.hash === previous) grewFrom.set(head, grewFrom.get(unkept.heads.pop()!));
    else if (unkept.from?.hash === previous) grewFrom.set(head, unkept.from);
    unkept.heads.push(head);
    unkept.timer ??= setTimeout(() => void keep(tenant), DELAY_MS).unref();
  }

  async function keep(tenant: string): Promise<void> {
    const unkept = tenants.get(tenant);
    if (!unkept) return;
    clearTimeout(unkept.timer);
    unkept.timer = undefined;
    const heads = unkept.heads.splice(0);
    unkept.from = heads.at(-1) ?? unkept.from;
    unkept.keeping = unkept.keeping
      .then(async () => {
        for (const head of heads) if (!(await keepCheckpoint(store, tenant, head, grewFrom.get(head)))) return;
      })
      .catch((error: unknown) => store.log.warn({ err: error, tenant }, 'A checkpoint could not be kept'));
    await unkept.keeping;
  }

  store.ledger.commits.on('commit', onCommit);
  witnesses.set(store.ledger, keep);
  return {
    async close() {
      store.ledger.commits.off('commit', onCommit);
      for (const tenant of tenants.keys()) await keep(tenant);
    },
  };
}
