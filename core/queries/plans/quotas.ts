/** Holds tenants to their plans. The ledger is the meter, so there is no second count that could drift from it. */
import { EventEmitter, once } from 'node:events';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../../base/errors.ts';
import type { Scope } from '../../base/scope.ts';
import { findRecords } from '../../ledger/read.ts';
import { type Meter, METERS, type Plans } from '../../policy/plans/file.ts';
import { type PlanInForce, planInForce, planRecordId } from '../../policy/plans/in-force.ts';
import type { Store } from '../store.ts';
import { type Amounts, monthOf, NOTHING, plus, Tally } from './tally.ts';

/** How long another process's use, or its change of a plan, can go unseen. docs/plans.md states it. */
const FRESH_MS = 5_000;
const MOST_TENANTS = 50_000;
const IDLE_MS = 24 * 3_600_000;

const WORDS: Record<Meter, string> = { sources: 'sources', recalls: 'recalls', modelTokens: 'model tokens' };

/** The most that a request could add to each meter. 0 where that cannot be known beforehand: some must then be left. */
export type Demand = Partial<Amounts>;

type Reading = PlanInForce & { month: ReturnType<typeof monthOf> };

export interface Quotas {
  plans: Plans;
  /** Refuses what the plan has no room for. Otherwise the room is held until the function that it gives is called. */
  admit(scope: Scope, demand: Demand): Promise<() => void>;
  /** As the ledger stands now. */
  read(scope: Scope): Promise<Reading & { used: Amounts }>;
}

interface Account {
  tally: Tally;
  /** What the requests under way may yet add. */
  held: Amounts;
  releases: EventEmitter;
  last?: { at: number; reading: Promise<Reading>; stale: boolean };
}

export function createQuotas(deps: Pick<Store, 'db' | 'ledger' | 'now'> & { plans: Plans }): Quotas {
  const { db, ledger, now, plans } = deps;
  const accounts = new LRUCache<string, Account>({
    max: MOST_TENANTS,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
    memoMethod: () => ({ tally: new Tally(), held: NOTHING, releases: new EventEmitter().setMaxListeners(0) }),
  });

  ledger.commits.on('commit', (tenant, events) => {
    const account = accounts.peek(tenant);
    const envelopes = events.map(({ envelope }) => envelope);
    account?.tally.note(envelopes);
    if (account?.last && envelopes.some(({ type }) => type.startsWith('plan.'))) account.last.stale = true;
  });

  function refresh(account: Account, scope: Scope): Promise<Reading> {
    const at = now();
    const read = async (): Promise<Reading> => {
      const month = monthOf(at);
      const [record] = await findRecords(db, scope, 'plan', [planRecordId(scope.tenant)]);
      await account.tally.catchUp(db, scope, month.since);
      return { ...planInForce(plans, record), month };
    };
    const last = { at: Date.parse(at), reading: account.last?.reading.then(read, read) ?? read(), stale: false };
    last.reading.catch(() => (last.stale = true));
    return (account.last = last).reading;
  }

  async function recent(account: Account, scope: Scope): Promise<Reading> {
    const { last } = account;
    if (!last || last.stale || Math.abs(Date.parse(now()) - last.at) >= FRESH_MS) return refresh(account, scope);
    const reading = await last.reading;
    if (reading.month.since === monthOf(now()).since) return reading;
    return account.last === last ? refresh(account, scope) : recent(account, scope);
  }

  return {
    plans,
    async read(scope) {
      const account = accounts.memo(scope.tenant);
      return { ...(await refresh(account, scope)), used: account.tally.used };
    },
    async admit(scope, demand) {
      const account = accounts.memo(scope.tenant);
      for (;;) {
        const { plan, month } = await recent(account, scope);
        const lacking = (taken: Amounts): Meter | undefined =>
          METERS.find(
            (meter) => meter in demand && taken[meter] + (demand[meter] || 1) > (plan.monthly[meter] ?? Infinity),
          );
        const meter = lacking(account.tally.used);
        if (meter) throw exceeded(meter, demand[meter] ?? 0, month.until);
        if (!lacking(plus(account.tally.used, account.held))) break;
        // A request under way may take less than it holds, so the last of a quota is waited for and not refused.
        await once(account.releases, 'release');
      }
      account.held = plus(account.held, demand);
      return () => {
        account.held = plus(account.held, demand, -1);
        account.releases.emit('release');
      };
    },
  };
}

/** A product's own users may see this, so it gives neither the plan nor how much other spaces have used. */
function exceeded(meter: Meter, wanted: number, until: string): Refusal {
  const room = wanted > 1 ? `no room for ${wanted} more ${WORDS[meter]}` : `no ${WORDS[meter]} left`;
  return new Refusal(
    'QUOTA_EXCEEDED',
    `The plan has ${room} this month. Change the plan, or wait until ${until.slice(0, 10)} (UTC).`,
  );
}
