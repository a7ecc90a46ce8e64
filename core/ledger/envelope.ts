/** The stored form of an event. `docs/ledger-format.md` specifies it. */
import type { Instant } from '../words.ts';
import { sha256 } from './ids.ts';
import type { AnyRecord, RecordKind } from './records.ts';

export const FORMAT_VERSION = 1;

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
  version: typeof FORMAT_VERSION;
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

/** Where a tenant's ledger stands. */
export interface Head {
  position: number;
  hash: string;
  frontier: string[];
  /** The last serial given to a record. */
  serial: number;
  /** The position of the last event that changed a record. */
  changed: number;
  /** The hash of the policy in force. */
  policy: string;
}

export const EMPTY_HEAD: Head = { position: 0, hash: GENESIS, frontier: [], serial: 0, changed: 0, policy: '' };

export function commitmentTo(salt: string, body: string): string {
  return sha256(Buffer.from(salt, 'hex'), body);
}
