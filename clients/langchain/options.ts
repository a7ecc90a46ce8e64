import type { Client, MemtrailError } from '../sdk/index.ts';

/** What LangChain knows of the run at hand: the `context` and `configurable` given to `invoke`. */
export interface AgentRun<Context = Record<string, unknown>> {
  context: Context;
  configurable?: { thread_id?: string; [name: string]: unknown };
}

export interface MemoryOptions<Context = Record<string, unknown>> {
  /** Defaults to `createClient()`. */
  client?: Client;
  /** Whose memory, or how to tell for each run. Defaults to the key's own space. */
  space?: string | ((run: AgentRun<Context>) => string);
  /** Whether a run neither reads nor writes memory. */
  temporary?: boolean | ((run: AgentRun<Context>) => boolean);
  /** Told of each failure that the agent went on without. Defaults to a warning on the console. */
  onError?(error: MemtrailError): void;
}

export function settle<Context>(
  options: MemoryOptions<Context>,
  runtime: unknown,
): { space?: string; temporary: boolean } {
  const { context = {} as Context, configurable } = runtime as Partial<AgentRun<Context>>;
  const run = { context, configurable };
  const temporary = Boolean(typeof options.temporary === 'function' ? options.temporary(run) : options.temporary);
  if (typeof options.space !== 'function') return { space: options.space, temporary };
  const space = options.space(run);
  // Falling back on a default here would pool the memories of every user whose id is missing.
  if (!space && !temporary) throw new TypeError("Memtrail's `space` function gave no space for this run.");
  return { space, temporary };
}
