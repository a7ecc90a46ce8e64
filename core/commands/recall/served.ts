/** What a recall and a profile share: the consents that they read, and the event that says what they showed. */
import type { EventData } from '../../base/events.ts';
import type { Consent, Memory } from '../../base/records.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';
import type { Journal } from '../../rules/journal.ts';

export function consentsIn(spaces: readonly { consents: Properties[] }[]): Consent[] {
  return spaces.flatMap(({ consents }) => consents.map((node) => fromProperties('consent', node)));
}

/** One event for each space that was read. What was `found` comes first in it, and then what was shown `beside` that. */
export function recordServed(
  journal: Journal,
  spaces: readonly string[],
  data: Omit<EventData['recall.served'], 'found'>,
  { found, beside }: { found: readonly Memory[]; beside: readonly Memory[] },
): void {
  for (const space of spaces) {
    const own = (memories: readonly Memory[]): Memory[] =>
      [...new Set(memories)].filter((memory) => memory.space === space);
    const shown = own([...found, ...beside]).map(({ id, state }) => ({ id, version: state.version }));
    journal.emit({ type: 'recall.served', space, data: { ...data, found: own(found).length }, shown });
  }
}
