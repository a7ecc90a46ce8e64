/** What a request repeats of an earlier one, by its external ids. That is not stored again. */
import { atMost, LIMITS } from '../../base/limits.ts';
import { mapPaced } from '../../base/pace.ts';
import type { Source } from '../../base/records.ts';
import type { Scope } from '../../base/scope.ts';
import { findEarlier } from '../../queries/load/capture.ts';
import { spaceFor } from '../../queries/spaces.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { isSameText } from '../../rules/capture/decide-source.ts';
import type { Core } from '../core.ts';
import { type Document, documentArrivals, type Message, messageArrival, statementArrival } from './arrival.ts';

/** The input of `observe`, `ingest` or `remember`. */
export interface Write {
  space?: string | null;
  conversation?: string | null;
  messages?: readonly Message[];
  documents?: readonly Document[];
  text?: string;
}

export function storedAmong(earlier: readonly Source[]): (arrival: Arrival) => boolean {
  const latest = new Map(earlier.map((source) => [source.state.external, source]));
  return ({ state, content }) => {
    const source = latest.get(state.external);
    return source !== undefined && (state.type !== 'document' || isSameText(source, content.text));
  };
}

/** How many of a write's sources are stored already. */
export async function countRepeats(core: Core, scope: Scope, write: Write): Promise<number> {
  const { conversation, messages = [], documents = [], text } = write;
  atMost('The number of messages', messages.length, LIMITS.messages);
  atMost('The number of documents', documents.length, LIMITS.documents);
  const sender = { core, scope, space: spaceFor(core, scope, write.space) };
  const ofMessage = (message: Message): Arrival[] => [
    ...(message.image && !message.text.trim() ? [] : [messageArrival(sender, message, conversation, false)]),
    ...(message.image ? [messageArrival(sender, message, conversation, false, 'image')] : []),
  ];
  const arrivals = [
    ...(await mapPaced(messages, ofMessage)).flat(),
    ...(await documentArrivals(sender, documents)),
    ...(text === undefined ? [] : [statementArrival(sender, { ...write, text })]),
  ];
  return arrivals.filter(storedAmong(await findEarlier(core.db, arrivals))).length;
}
