/** The stored form of an event. `docs/ledger-format.md` specifies it. */
import type { Head } from '../base/head.ts';
import { sha256 } from '../base/ids.ts';
import type { AnyRecord, RecordKind } from '../base/records.ts';
import type { Instant } from '../base/vocabulary.ts';

/** What the first event names as `previous`. */
export const GENESIS = '0'.repeat(64);

export interface SealedChange {
  op: 'put' | 'erase' | 'remove';
  kind: RecordKind;
  id: string;
  serial: number;
  space: string | null;
  /** Null for `remove`. */
  state: AnyRecord['state'] | null;
  /** The commitment to the record's content; null where it has none. */
  payload: string | null;
}

export interface Envelope {
  /** The format in which it was written. */
  version: number;
  tenant: string;
  position: number;
  previous: string;
  type: string;
  at: Instant;
  actor: string;
  space: string | null;
  cause: number | null;
  policy: string;
  data: Record<string, string | number | boolean | null>;
  changes: SealedChange[];
  shown: { id: string; version: number }[];
  concerns: string[];
}

export interface Payload {
  commitment: string;
  /** The id of the record whose content it is. */
  record: string;
  space: string | null;
  /** Both null once erased. */
  salt: string | null;
  body: string | null;
  /** The position of the event that erased it. */
  erasedBy: number | null;
}

export interface SealedEvent {
  envelope: Envelope;
  /** The envelope as canonical JSON: the bytes that are hashed. */
  text: string;
  hash: string;
  subtrees: string[];
  /** The payloads that this event is the first to commit to. */
  payloads: Payload[];
}

export const EMPTY_HEAD: Head = { position: 0, hash: GENESIS, frontier: [], serial: 0, changed: 0, policy: '' };

export function commitmentTo(salt: string, body: string): string {
  return sha256(Buffer.from(salt, 'hex'), body);
}
