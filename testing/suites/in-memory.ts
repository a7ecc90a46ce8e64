/** A tenant without a database. Each rule is given every record, and its events are folded back in. */
import type { Draft } from '../../core/base/events.ts';
import { atOnce } from '../../core/base/pace.ts';
import type { AnyRecord, Erasure, Review } from '../../core/base/records.ts';
import { trustedScope } from '../../core/base/scope.ts';
import type { Instant } from '../../core/base/vocabulary.ts';
import { EMPTY_HEAD } from '../../core/ledger/envelope.ts';
import { DEFAULT_POLICY } from '../../core/policy/file/presets.ts';
import type { Policy } from '../../core/policy/file/schema.ts';
import type { Analysis } from '../../core/reading/analysis.ts';
import { decideCapture, type Earlier } from '../../core/rules/capture/capture.ts';
import type { Outcome } from '../../core/rules/capture/decision.ts';
import { decide, type RuleContext } from '../../core/rules/context.ts';
import {
  eraseBatch,
  type ErasureBatch,
  type ErasureTarget,
  needSomething,
  NO_TARGET,
  requestErasure,
} from '../../core/rules/erasure/steps.ts';
import { type Roots, trace, type Trace } from '../../core/rules/erasure/trace.ts';
import { answerReview } from '../../core/rules/lifecycle/reviews.ts';
import { settle } from '../../core/rules/lifecycle/settle.ts';
import { Records } from '../../core/rules/records.ts';

export class MemoryTenant {
  readonly scope = trustedScope('tenant', 'operator');
  readonly events: Draft[] = [];
  policy: Policy = DEFAULT_POLICY;
  readonly #records = new Map<string, AnyRecord>();
  #view: Records | null = null;
  #ids = 0;
  #serial = 0;
  readonly newId = (): string => (++this.#ids).toString(16).padStart(32, '0');

  get records(): Records {
    return (this.#view ??= new Records(this.#records.values()));
  }

  /** Each event takes a second. */
  get now(): Instant {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, this.events.length)).toISOString();
  }

  /** Decides and settles, as `execute` does. A rule that throws changes nothing. */
  run<Result>(rule: (context: RuleContext) => Result): Result {
    const { scope, policy, now, newId } = this;
    const head = { ...EMPTY_HEAD, position: this.events.length, serial: this.#serial };
    const { result, journal } = decide(this.#records.values(), { scope, policy, now, head, newId }, (context) => {
      const decided = rule(context);
      settle(context);
      return decided;
    });
    this.#view = null;
    for (const event of journal.events) {
      this.events.push(event);
      for (const { op, record } of event.changes ?? []) {
        const serial = this.#records.get(record.id)?.serial ?? ++this.#serial;
        if (op === 'remove') this.#records.delete(record.id);
        // Frozen, so that a rule which changes what it was given fails.
        else this.#records.set(record.id, frozen({ ...record, serial }));
      }
    }
    return result;
  }

  /** No recall is made here, so only the later replies of a conversation can echo a memory. */
  trace(roots: Roots): Trace {
    const { records } = this;
    const sources = records.all('source');
    const repliesTo = (id: string): string[] =>
      sources
        .filter(({ state }) => state.thread !== null && state.evidence.some(({ memory }) => memory === id))
        .flatMap(({ serial, state }) =>
          sources.filter((later) => later.state.thread === state.thread && later.serial >= serial),
        )
        .flatMap((later) => (later.state.role === 'ASSISTANT' ? later.id : []));
    const tracing = trace(records, roots);
    let step = tracing.next();
    while (!step.done) {
      const asked = step.value.need === 'replies' ? step.value.memories : [];
      step = tracing.next(asked.map(({ id }) => ({ memory: id, replies: repliesTo(id) })));
    }
    return step.value;
  }

  capture(space: string, analyses: readonly Analysis[]): Outcome[][] {
    const { records } = this;
    const turns = records.all('memory').filter(({ state }) => state.turn !== null);
    const earlier: Earlier = {
      byExternal: new Map(
        records.all('source').flatMap(({ id, state }) => (state.external ? [[state.external, id]] : [])),
      ),
      lastTurn: new Map(turns.map(({ id, state }) => [state.thread!, { id, turn: state.turn! }])),
      overtaken: new Set(),
      guarded: new Map(),
    };
    return this.run((context) => atOnce(decideCapture(context, { id: space, name: space }, analyses, earlier)));
  }

  /** Asks for an erasure, and carries it out unless a hold forbids that. */
  forget(target: Partial<ErasureTarget>): Erasure {
    const whole = { ...NO_TARGET, ...target };
    needSomething(this.records, whole);
    const batch = this.#batchOf(whole);
    return this.run((context) => {
      const event = requestErasure(context, whole, { reason: 'asked to', requestedBy: null }, {});
      eraseBatch(context, event.data.erasure, batch, event);
      return context.journal.get('erasure', event.data.erasure);
    });
  }

  resumeErasures(): void {
    for (const { id, space, state } of this.records.all('erasure').filter((erasure) => !erasure.state.completedAt)) {
      const batch = this.#batchOf({ ...state, space });
      this.run((context) => eraseBatch(context, id, batch));
    }
  }

  answer(id: string, approve: boolean): Review {
    const rejected = approve ? null : this.trace({ memories: [this.records.named('review', id).state.memory] });
    return this.run((context) => answerReview(context, { id, approve, note: null, rewording: null }, rejected));
  }

  #batchOf(target: ErasureTarget): ErasureBatch {
    const all = this.records.all('source').flatMap(({ id, space }) => (space === target.space ? id : []));
    return { found: this.trace(target.wholeSpace ? { sources: all } : target), next: null, erasedBefore: 0 };
  }
}

function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
