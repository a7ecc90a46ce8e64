/** The one place where a stored event is read. Its bytes never change, so an older format is brought up to date here. */
import { Refusal } from '../base/errors.ts';
import type { Envelope } from './envelope.ts';

/** Turns an envelope of one format into the same event in the next. */
type Upcast = (older: Envelope) => Envelope;

/** The first leads from format 1 to 2, and so on. A new type of event, or a new field that may be null, needs none. */
const UPCASTS: readonly Upcast[] = [];

/** The format in which events are written. */
export const FORMAT_VERSION = UPCASTS.length + 1;

export function needKnownFormat(version: number, newest = FORMAT_VERSION): void {
  if (version <= newest) return;
  throw new Refusal(
    'CONFLICT',
    `A newer Memtrail wrote this ledger, in format ${version}, and this one reads up to ${newest}. Upgrade Memtrail to open it.`,
  );
}

export function readEnvelope(text: string, upcasts = UPCASTS): Envelope {
  const stored = JSON.parse(text) as Envelope;
  if (!Number.isInteger(stored.version) || stored.version < 1) throw new Error('The event names no format.');
  needKnownFormat(stored.version, upcasts.length + 1);
  return upcasts.slice(stored.version - 1).reduce((envelope, upcast) => upcast(envelope), stored);
}

/** For text that may have been tampered with: null where it is no envelope. A newer format is still refused. */
export function parseEnvelope(text: unknown): Envelope | null {
  try {
    const envelope = readEnvelope(text as string);
    const { changes, shown, concerns } = envelope;
    return changes.every(({ id }) => id) && shown.every(({ id }) => id) && Array.isArray(concerns) ? envelope : null;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return null;
  }
}
