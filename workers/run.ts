import { Refusal } from '../core/base/errors.ts';
import { batches as batchesOf } from '../core/base/pace.ts';
import { type Scope, trustedScope } from '../core/base/scope.ts';
import type { Instant } from '../core/base/vocabulary.ts';
import type { Core } from '../core/commands/core.ts';
import { type Command, execute, rehearse } from '../core/commands/execute.ts';
import type { Ledger } from '../core/ledger/commit.ts';
import type { Stretch } from '../core/operations/jobs/candidates.ts';
import * as candidates from '../core/operations/jobs/candidates.ts';
import { fence, type Lease, type Marks } from '../core/operations/jobs/leases.ts';
import { later } from '../core/operations/jobs/report.ts';
import type { Policy } from '../core/policy/file/schema.ts';
import { DAY_MS } from '../core/policy/retention.ts';

const EVENTS_TOGETHER = 500;
/** A recall may have to wait for one command of a job, so a command takes few memories. */
const MEMORIES_TOGETHER = 25;
const MOST_FINDINGS = 100;
/** Work that a request began is left to that request for this long. */
const GRACE_MS = 60_000;

export interface RunOptions {
  /** A space's id. */
  space?: string | null;
  dryRun?: boolean;
  /** Asks the run to stop after the batch that it is at. The rest falls due at once. */
  signal?: AbortSignal;
  /** When this process started. No request of its own is behind work that is older. */
  upSince?: Instant;
}

export type Job = (run: Run) => Promise<void>;

export function batches<Item>(items: readonly Item[], size: number = MEMORIES_TOGETHER): Item[][] {
  return batchesOf(items, size);
}

/** What a job works with, and what it has done so far. */
export class Run {
  /** Its ledger commits only while the lease is held, and never in a dry run. */
  readonly core: Core;
  readonly scope: Scope;
  readonly part: { tenant: string; space: string | null };
  readonly policy: Policy;
  readonly now: Instant;
  readonly dryRun: boolean;
  /** Whether a person asked for it. */
  readonly requested: boolean;

  readonly counts = new Map<string, number>();
  readonly steps = new Map<string, number>();
  readonly findings = new Set<string>();
  /** Those that this run has followed. One that it has not belongs to an earlier policy. */
  readonly marks: Marks = {};
  /** Where it began to follow each. */
  readonly firstMarks: Marks = {};
  nextAt: Instant | null = null;
  unfinished = false;

  readonly #lease: Lease;
  readonly #options: RunOptions;

  constructor(core: Core, lease: Lease, policy: Policy, options: RunOptions) {
    const { dryRun = false, space = null } = options;
    const commit: Ledger['commit'] = (scope, command) =>
      this.step('commit', () =>
        core.ledger.commit(scope, async (tx, at) => {
          if (dryRun) throw new Error('A dry run tried to commit');
          await fence(tx, lease);
          return command(tx, at);
        }),
      );
    this.core = { ...core, ledger: { ...core.ledger, commit } };
    this.scope = trustedScope(lease.tenant, `worker:${lease.name}`);
    this.part = { tenant: lease.tenant, space };
    this.policy = policy;
    this.now = lease.startedAt;
    this.dryRun = dryRun;
    this.requested = lease.requested;
    this.#lease = lease;
    this.#options = options;
  }

  count(name: string, count: number): void {
    if (count > 0) this.counts.set(name, (this.counts.get(name) ?? 0) + count);
  }

  /** Reports something wrong, in words that hold no content. */
  find(finding: string): void {
    if (this.findings.size < MOST_FINDINGS) this.findings.add(finding);
  }

  /** Says that time alone will bring more work. */
  againAt(at: Instant): void {
    if (this.nextAt === null || at < this.nextAt) this.nextAt = at;
  }

  /** For work that needs a model. An outage may outlast any backoff, so it is no failure: the run comes back in `ms`. */
  async onceUp(ms: number, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => {
      if (!(error instanceof Refusal && error.code === 'UNAVAILABLE')) throw error;
      this.count('outages', 1);
      this.againAt(later(this.now, ms));
    });
  }

  /** Whether the run before left this mark. */
  hadMark(mark: string): boolean {
    return mark in this.#lease.marks;
  }

  daysAgo(days: number): Instant {
    return later(this.now, -days * DAY_MS);
  }

  /** Whether to stop here and leave the rest to the next run. */
  yields(): boolean {
    return (this.unfinished ||= this.#options.signal?.aborted ?? false);
  }

  /** Whether work that has waited since then is ours, and no longer that of the request which began it. */
  mayTakeOver(since: Instant): boolean {
    const at = later(since, GRACE_MS);
    if (this.requested || at <= this.now || since < (this.#options.upSince ?? '')) return true;
    this.againAt(at);
    return false;
  }

  async step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const started = performance.now();
    try {
      return await work();
    } finally {
      this.steps.set(name, (this.steps.get(name) ?? 0) + performance.now() - started);
    }
  }

  /**
   * Decides once without the tenant's lock, and takes the lock to decide for good only where there is something to
   * commit. A dry run ends after the first.
   */
  async execute<Result, Loaded>(command: Command<Result, Loaded>): Promise<Result> {
    const { core, scope } = this;
    const { events, result } = await this.step('decide', () => rehearse(core, scope, command));
    return this.dryRun || events.length === 0 ? result : execute(core, scope, command);
  }

  /**
   * The stretches of the ledger that have become `days` old since the job last followed them under this `key`. A
   * stretch counts as done once the next is asked for. A new key starts from the first event.
   */
  async *follow(key: string, days = 0, { afresh = false } = {}): AsyncGenerator<Stretch> {
    const mark = `${key}@${days}`;
    const end = this.#lease.head.position;
    let after = (this.marks[mark] = afresh ? 0 : (this.#lease.marks[mark] ?? 0));
    this.firstMarks[mark] = after;
    while (after < end && !this.yields()) {
      const stretch = { ...this.part, after, upTo: Math.min(after + EVENTS_TOGETHER, end) };
      const [young] =
        days > 0 ? await candidates.firstAfter(this.core.db, { ...stretch, cutoff: this.daysAgo(days) }) : [];
      if (young) stretch.upTo = young.position - 1;
      if (stretch.upTo > after) yield stretch;
      after = this.marks[mark] = stretch.upTo;
      if (young) return this.againAt(later(young.at, days * DAY_MS));
    }
  }
}
