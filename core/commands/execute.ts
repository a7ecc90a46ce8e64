/** The one way in which a tenant's data changes: load, decide, settle, commit, follow up. */
import { isGeneratorObject } from 'node:util/types';
import type { Runner } from '../../cypher/index.ts';
import type { Draft } from '../base/events.ts';
import { paced, type Steps } from '../base/pace.ts';
import type { Scope } from '../base/scope.ts';
import { openContext, readContext } from '../queries/load/records.ts';
import { loadUnsettled } from '../queries/load/surroundings.ts';
import { decide, type LoadContext, type RuleContext } from '../rules/context.ts';
import { settle } from '../rules/lifecycle/settle.ts';
import type { Core } from './core.ts';
import { embedWaiting } from './vectors.ts';

/** It runs under the tenant's lock, and may run more than once. Models and searches work before it. */
export interface Command<Result, Loaded = void> {
  /** Reads the records that the rule needs into the journal, and gives whatever else it needs. */
  load?: (tx: Runner, context: LoadContext) => Promise<Loaded>;
  /** A rule whose work grows with its request goes in steps. */
  decide: (context: RuleContext, loaded: Loaded) => Steps<Result> | Result;
}

/** A command whose answer shows records, which settling may change after the rule has run. */
export interface Answering<Result, Loaded, Decided> extends Command<Decided, Loaded> {
  answer: (tx: Runner, context: LoadContext, decided: Decided) => Promise<Result> | Result;
}

type AnyCommand = Command<unknown, unknown> & Partial<Answering<unknown, unknown, unknown>>;

/** Resolves once the events are durable, and their memories have vectors or the embedder has failed. */
export function execute<Result, Loaded, Decided>(
  core: Core,
  scope: Scope,
  command: Answering<Result, Loaded, Decided>,
): Promise<Result>;
export function execute<Result, Loaded = void>(
  core: Core,
  scope: Scope,
  command: Command<Result, Loaded>,
): Promise<Result>;
export async function execute(core: Core, scope: Scope, command: AnyCommand): Promise<unknown> {
  const { events, result } = await core.ledger.commit(scope, async (tx, at) => {
    const decided = await run(tx, await openContext(core, scope, tx, at), command);
    return { events: decided.events, result: decided };
  });
  await followUp(core, scope, events);
  return result;
}

/** Commits events that depend on no record. */
export function recordEvents(core: Core, scope: Scope, ...events: Draft[]): Promise<void> {
  return execute(core, scope, { decide: ({ journal }) => events.forEach((event) => journal.emit({ ...event })) });
}

/** What the command would do now. It takes no lock, and nothing is stored. */
export async function rehearse<Result, Loaded>(
  core: Core,
  scope: Scope,
  command: Command<Result, Loaded>,
): Promise<{ events: Draft[]; result: Result }> {
  const { events, result } = await run(core.db, await readContext(core, scope), command as AnyCommand);
  return { events, result: result as Result };
}

async function run(
  tx: Runner,
  loading: LoadContext,
  command: AnyCommand,
): Promise<{ events: Draft[]; result: unknown }> {
  const loaded = await command.load?.(tx, loading);
  const { result: ruling, journal } = decide(loading.journal, loading, (context) => command.decide(context, loaded));
  const result = isGeneratorObject(ruling) ? await paced(ruling as Steps<unknown>) : ruling;
  const context = { ...loading, journal };
  await loadUnsettled(tx, context);
  settle(context);
  return { events: journal.events, result: command.answer ? await command.answer(tx, context, result) : result };
}

/** Drops the copies that hold erased words, and embeds. The list of erasures is written earlier, as the commit is announced. */
async function followUp(core: Core, { tenant }: Scope, events: readonly Draft[]): Promise<void> {
  const changes = events.flatMap((event) => event.changes ?? []);
  const erasedIn = new Set(changes.flatMap(({ op, record }) => (op === 'put' ? [] : (record.space ?? []))));
  const changed = new Set(
    changes.flatMap(({ record }) => (record.kind === 'memory' && record.content ? [record.id] : [])),
  );
  try {
    await Promise.all([
      ...[...erasedIn].map((space) => core.search.drop(space)),
      embedWaiting(core, tenant, [...changed]),
    ]);
  } catch (error) {
    core.log.warn({ err: error, tenant }, 'The commit stands, and its memories will be embedded later');
  }
}
