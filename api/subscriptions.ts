/** Running one subscription: its place among those allowed, and an answer for each of its events. */
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  visit,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../core/base/errors.ts';
import { atMost } from '../core/base/limits.ts';
import { type Scope, spaceIds, without } from '../core/base/scope.ts';
import type { Admitted } from '../core/commands/access/authenticate.ts';
import type { EventView } from '../core/queries/audit/events.ts';
import { isUnavailable } from '../core/queries/store.ts';
import { Context } from './context.ts';
import { holderOf } from './identity.ts';
import { jsonLength } from './json.ts';
import { createLoaders, type Loaders } from './loaders.ts';
import { scopeFor } from './rights.ts';
import type { Runtime } from './runtime.ts';

const RETRY_MS = 500;

/** A socket whose credential has been accepted. */
export interface Session extends Admitted {
  /** Aborted when the socket closes or its credential ends. */
  signal: AbortSignal;
  /** Checks the credential anew. */
  confirm(): Promise<void>;
}

export type Subscribe = (
  session: Session,
  args: ExecutionArgs,
) => Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult>;

/** A chat is a request whose answer is streamed, where the other subscriptions mostly wait. */
function doesWork(document: DocumentNode): boolean {
  let found = false;
  visit(document, { Field: ({ name }) => void (found ||= name.value === 'chat') });
  return found;
}

export function createSubscribe(runtime: Runtime): Subscribe {
  const { limits } = runtime;
  const counts = new Map<string, number>();
  const shared = new LRUCache<string, Pick<Admitted, 'core'> & { loaders: Loaders }>({ max: 1_000 });

  function takePlace(scope: Scope, signal: AbortSignal): void {
    const shares = [
      [holderOf({ type: 'tenant', scope }), limits.subscriptionsPerKey, 'credential'],
      [scope.tenant, limits.subscriptionsPerTenant, 'tenant'],
      ['', limits.subscriptions, 'server'],
    ] as const;
    for (const [id, limit, whose] of shares) {
      if ((counts.get(id) ?? 0) >= limit) {
        throw new Refusal('LIMIT_EXCEEDED', `A ${whose} may have at most ${limit} subscriptions at once.`);
      }
    }
    const add = (step: number): void => {
      for (const [id] of shares) {
        const count = (counts.get(id) ?? 0) + step;
        if (count > 0) counts.set(id, count);
        else counts.delete(id);
      }
    };
    add(1);
    signal.addEventListener('abort', () => add(-1));
  }

  /** Resolves with a place among the requests in flight, which is kept until `signal` aborts. */
  function takeTurn({ tenant }: Scope, signal: AbortSignal): Promise<void> {
    return new Promise((begin, refuse) => {
      const keep = async (): Promise<void> => {
        begin();
        if (!signal.aborted) await once(signal, 'abort');
      };
      runtime.gate(tenant, 0, signal, keep).then(() => refuse(signal.reason), refuse);
    });
  }

  /** Subscribers who may see the same wake together, so with one set of loaders they cost one query between them. */
  function contextFor({ core, scope }: Admitted, signal: AbortSignal): Context {
    const sight = JSON.stringify([scope.tenant, scope.permissions.toSorted(), spaceIds(scope)]);
    const last = shared.get(sight);
    const loaders = last?.core === core ? last.loaders : createLoaders(core, () => scope);
    shared.set(sight, { core, loaders });
    return new Context(runtime, { type: 'tenant', core, scope }, signal, loaders);
  }

  /** For an event of the ledger it waits out a database that is away, since one without its answer would be a gap. */
  async function answer(
    args: ExecutionArgs,
    event: EventView | { type?: never },
    { core, scope: own }: Admitted,
    signal: AbortSignal,
  ): Promise<ExecutionResult> {
    const ofLedger = 'position' in event;
    // Showing the content of a `content.read` would be another, without end.
    const scope = event.type === 'content.read' ? without(own, 'READ', 'REVIEW') : own;
    while (!signal.aborted) {
      try {
        const contextValue = contextFor({ core, scope }, signal);
        const result = await execute({ ...args, rootValue: event, contextValue });
        const passing = result.errors?.find(({ originalError }) => isUnavailable(originalError));
        if (passing && ofLedger) throw passing.originalError;
        atMost('The length of the answer', jsonLength(result.data), limits.answerLength);
        await contextValue.confirmPlace();
        await contextValue.recordReads({ unlessErased: ofLedger });
        return result;
      } catch (error) {
        const overtaken = error instanceof Refusal && error.code === 'CONFLICT';
        if (!ofLedger || !(overtaken || isUnavailable(error))) throw error;
        await sleep(RETRY_MS);
      }
    }
    return {};
  }

  return async ({ core, scope: whole, signal: closed, confirm }, args) => {
    const operation = getOperationAST(args.document, args.operationName);
    const scope = operation ? scopeFor(whole, args.schema, args.document, operation) : whole;
    const ending = new AbortController();
    const { signal } = ending;
    const end = (): void => ending.abort();
    closed.throwIfAborted();
    takePlace(whole, signal);
    closed.addEventListener('abort', end, { signal });

    const events = await confirm()
      .then(() => (doesWork(args.document) ? takeTurn(scope, signal) : undefined))
      .then(() => createSourceEventStream({ ...args, contextValue: contextFor({ core, scope }, signal) }))
      .catch((error: unknown) => {
        end();
        throw error;
      });
    if (!(Symbol.asyncIterator in events)) return (end(), events);

    const results = (async function* answers(): AsyncGenerator<ExecutionResult> {
      try {
        for await (const event of events as AsyncIterable<EventView>) {
          const result = await answer(args, event, { core, scope }, signal);
          if (!signal.aborted) yield result;
        }
      } finally {
        end();
      }
    })();
    // A generator takes `return` only after its next value, which may never come.
    const finish = results.return.bind(results);
    return Object.assign(results, { return: () => (end(), finish(undefined)) });
  };
}
