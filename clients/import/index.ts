/** Brings in what people already have: reads a file as a stream, and sends it through the API like any other input. */
import type { Action, Client } from '../sdk/index.ts';
import type { Entry } from './entry.ts';
import { readPath, type PathOptions } from './read.ts';
import { batches, sendBatch, type Sendable } from './send.ts';

export type { Format } from './formats/index.ts';

export interface Skip {
  where: string;
  reason: string;
}

export interface ImportOptions extends Omit<PathOptions, 'onUnreadable'> {
  /** Where records go. Without it, the file is only read. */
  target?: { client: Client; space: string };
  /** Gives each user of a mem0 export the space of their own id. Otherwise only the first user's memories are taken. */
  spacePerUser?: boolean;
  onSkip?(skip: Skip): void | Promise<void>;
  /** Told of each record that is sent, or would be. */
  onRecord?(record: Sendable): void;
}

export interface ImportTotals {
  read: { messages: number; facts: number; documents: number };
  /** How many of the records read came to each end. A record that was imported before counts as already known. */
  outcomes: Partial<Record<Action, number>>;
  /** How many records the server refused. Each is also a skip. */
  refused: number;
  /** Files that could not be read to their end. */
  unreadable: Skip[];
}

export function emptyTotals(): ImportTotals {
  return { read: { messages: 0, facts: 0, documents: 0 }, outcomes: {}, refused: 0, unreadable: [] };
}

/**
 * Every record has an external id that comes from the file alone, so a second run adds nothing, and finishes what a
 * first one left. `totals` is kept current, and holds what was done even if the import fails.
 */
export async function importPath(
  path: string,
  options: ImportOptions,
  totals: ImportTotals = emptyTotals(),
): Promise<ImportTotals> {
  const { target, spacePerUser, onSkip, onRecord } = options;
  const entries = readPath(path, {
    ...options,
    onUnreadable: (where, reason) => totals.unreadable.push({ where, reason }),
  });

  async function* records(): AsyncGenerator<Sendable> {
    for await (const entry of spacePerUser ? entries : ofFirstUser(entries)) {
      if (entry.type === 'skipped') {
        await onSkip?.({ where: entry.where, reason: entry.reason });
        continue;
      }
      if (!entry.passport?.link) {
        totals.read[`${entry.type}s`]++;
        onRecord?.(entry);
      }
      if (target) yield entry;
    }
  }

  for await (const batch of batches(records())) {
    if (!target) continue;
    const space = (spacePerUser && batch[0].owner) || target.space;
    for (const { where, action, reason } of await sendBatch(target.client, space, batch)) {
      if (action) totals.outcomes[action] = (totals.outcomes[action] ?? 0) + 1;
      else totals.refused++;
      if (reason) await onSkip?.({ where, reason });
    }
  }
  return totals;
}

/** A space is one person's, so several people's memories are never mixed in it unasked. */
async function* ofFirstUser(entries: AsyncIterable<Entry>): AsyncGenerator<Entry> {
  const reason = "it is another user's: pass --space-per-user to give each user a space";
  let first: string | undefined;
  for await (const entry of entries) {
    first ??= entry.owner;
    yield entry.owner === undefined || entry.owner === first ? entry : { type: 'skipped', where: entry.where, reason };
  }
}
