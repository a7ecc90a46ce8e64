/** One tenant's use in one month, as one process knows it: the ledger up to a position, and its own commits since. */
import { type Database, query } from '../../../cypher/index.ts';
import type { EventData } from '../../base/events.ts';
import type { Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { readSettledHead } from '../../ledger/commit.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { type Meter, METERS } from '../../policy/plans/file.ts';

export type Amounts = Record<Meter, number>;

const LAST_BEFORE = query<{ tenant: string; at: Instant }, { position: number }>('plans/last-before');
const USED = query<{ tenant: string; after: number; upTo: number }, Amounts>('plans/used');
const HASH_AT = query<{ tenant: string; position: number }, { hash: string }>('ledger/hash-at');

export const NOTHING: Amounts = { sources: 0, recalls: 0, modelTokens: 0 };

export function plus(sum: Amounts, more: Partial<Amounts>, times = 1): Amounts {
  return Object.fromEntries(METERS.map((meter) => [meter, sum[meter] + times * (more[meter] ?? 0)])) as Amounts;
}

export function monthOf(now: Instant): { since: Instant; until: Instant } {
  const date = new Date(now);
  const first = (ahead: number): Instant =>
    new Date(Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + ahead)).toISOString();
  return { since: first(0), until: first(1) };
}

export class Tally {
  used = NOTHING;
  #counted: { position: number; hash: string; since: Instant; amounts: Amounts } | null = null;
  #own: { position: number; amounts: Amounts }[] = [];

  /** Adds one of this process's commits. It counts as plans/used.cypher does. */
  note(envelopes: readonly Envelope[]): void {
    const position = envelopes.at(-1)?.position ?? 0;
    if (position <= (this.#counted?.position ?? 0)) return;
    const recalls = new Set<string>();
    const amounts = { ...NOTHING };
    for (const { type, actor, data } of envelopes) {
      if (type === 'source.received' && !actor.startsWith('worker:')) amounts.sources++;
      if (type === 'recall.served') amounts.recalls = recalls.add((data as EventData[typeof type]).recall).size;
      if (type === 'model.used') {
        const { inputTokens, outputTokens } = data as EventData[typeof type];
        amounts.modelTokens += inputTokens + outputTokens;
      }
    }
    this.#own.push({ position, amounts });
    this.used = plus(this.used, amounts);
  }

  /** Reads only the events that are new, unless the month is, or a restore has changed the ledger. One call at a time. */
  async catchUp(db: Database, { tenant }: Scope, since: Instant): Promise<void> {
    const { position, hash } = await readSettledHead(db, tenant);
    let from = this.#counted?.since === since ? this.#counted : null;
    if (from?.hash === hash) return;
    if (from && (await db.run(HASH_AT, { tenant, position: from.position }))[0]?.hash !== from.hash) {
      from = null;
      this.#own = [];
    }
    const after = from?.position ?? (await db.run(LAST_BEFORE, { tenant, at: since }))[0]?.position ?? 0;
    const [added = NOTHING] = await db.run(USED, { tenant, after, upTo: position });
    this.#counted = { position, hash, since, amounts: plus(from?.amounts ?? NOTHING, added) };
    this.#own = this.#own.filter((commit) => commit.position > position);
    this.used = this.#own.reduce((sum, { amounts }) => plus(sum, amounts), this.#counted.amounts);
  }
}
