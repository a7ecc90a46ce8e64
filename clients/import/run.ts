/** An import from start to end, in Node or in a browser. */
import { randomId } from '../sdk/ids.ts';
import { MemtrailError, type Client } from '../sdk/index.ts';
import { keyword, type Entry, type Sendable } from './entry.ts';
import type { Given } from './listing.ts';
import { check, read, type Checked, type FileOptions } from './read.ts';
import { batches, sendBatch } from './send.ts';
import { emptyTotals, MOST_SPEAKERS, noticesOf, personOf, tally, type ImportTotals, type Skip } from './totals.ts';

const MOST_NOTICES = 20;

export interface ImportOptions extends FileOptions {
  /** Where records go. Without it, the files are only read. */
  target?: { client: Client; space: string };
  /** The names under which the space's owner speaks in a chat of several people. */
  me?: string[];
  /** Gives each user of a mem0 export the space of their own id. Otherwise only the first user's memories are taken. */
  spacePerUser?: boolean;
  onSkip?(skip: Skip): void | Promise<void>;
  /** Told of each record that is sent, or would be, in time to change it. */
  onRecord?(record: Sendable): void;
}

/**
 * Every record has an external id that comes from the file alone, so a second run adds nothing, and finishes what a
 * first one left. `totals` is kept current, and holds what was done even if the import fails.
 */
export async function importFiles(
  given: Given[],
  options: ImportOptions,
  totals: ImportTotals = emptyTotals(),
): Promise<ImportTotals> {
  const { target, spacePerUser, onSkip, onRecord } = options;
  const me = new Set(options.me?.map(nameKey));
  const files = await checkWithSpeakers(given, options, me);
  const entries = read(files, options, (where, reason) => totals.unreadable.push({ where, reason }));

  async function* records(): AsyncGenerator<Sendable> {
    for await (const entry of spacePerUser ? entries : ofFirstUser(entries)) {
      if (entry.type === 'skipped') await onSkip?.({ where: entry.where, reason: entry.reason });
      else if (entry.type === 'notice') {
        if (totals.notices.length < MOST_NOTICES && !totals.notices.includes(entry.text))
          totals.notices.push(entry.text);
      } else {
        if (!entry.passport?.link) {
          const mine = me.size > 0 && !entry.passport && me.has(nameKey(personOf(entry) ?? ''));
          tally(totals, entry, mine);
          if (mine && entry.type === 'message') entry.input.byOwner = true;
          if (mine && entry.type === 'fact') entry.input.speaker = undefined;
          onRecord?.(entry);
        }
        if (target) yield entry;
      }
    }
  }

  for await (const batch of batches(records())) {
    if (!target) continue;
    const space = (spacePerUser && batch[0].owner) || target.space;
    const importId = (totals.id ??= randomId());
    for (const { where, action, reason } of await sendBatch(target.client, { space, importId }, batch)) {
      if (action) totals.outcomes[action] = (totals.outcomes[action] ?? 0) + 1;
      else totals.refused++;
      if (reason) await onSkip?.({ where, reason });
    }
  }
  totals.notices.push(...noticesOf(totals));
  return totals;
}

/** A name without its case and punctuation, unless it is nothing else. */
function nameKey(name: string): string {
  return keyword(name) || name.trim();
}

/** A mistyped name would make a stranger of the user, so it stops the import before it begins. */
async function checkWithSpeakers(given: Given[], options: ImportOptions, me: Set<string>): Promise<Checked[]> {
  const [missing, names] = [new Set(me), new Set<string>()];
  const files = await check(given, options, (entry) => {
    const name = missing.size > 0 && 'input' in entry && personOf(entry);
    if (!name) return;
    missing.delete(nameKey(name));
    if (names.size < MOST_SPEAKERS && !names.has(name)) names.add(structuredClone(name));
  });
  const name = options.me?.find((each) => missing.has(nameKey(each)));
  if (name === undefined || names.size === 0) return files;
  const words = name.toLowerCase().split(' ');
  const isLike = (other: string): number => Number(words.some((word) => other.toLowerCase().includes(word)));
  const listed = [...names].sort((a, b) => isLike(b) - isLike(a)).slice(0, 20);
  const rest = names.size > listed.length ? ' and others' : '';
  throw new MemtrailError(
    'BAD_USER_INPUT',
    `Nobody called "${name}" speaks here, so nothing was imported. The speakers are ${listed.map((each) => `"${each}"`).join(', ')}${rest}.`,
  );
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
