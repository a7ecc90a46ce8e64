import type { Change, Draft } from '../base/events.ts';
import type { AnyRecord, RecordKind, RecordOf } from '../base/records.ts';

/**
 * What a command decides on and what it has decided so far: the records that were loaded for it, with its own events
 * folded in. It touches no database, so a decision is a pure function of what the journal was given.
 */
export class Journal {
  readonly events: Draft[] = [];
  readonly #records = new Map<string, AnyRecord>();
  readonly #before = new Map<string, AnyRecord>();

  constructor(records: Iterable<AnyRecord> = []) {
    this.know(records);
  }

  /** Adds stored records. One that is already here stays as the command left it. */
  know(records: Iterable<AnyRecord>): void {
    for (const record of records) {
      if (this.#before.has(record.id)) continue;
      this.#before.set(record.id, record);
      if (!this.#records.has(record.id)) this.#records.set(record.id, record);
    }
  }

  has(id: string): boolean {
    return this.#records.has(id) || this.#before.has(id);
  }

  find<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> | undefined {
    const record = this.#records.get(id);
    return record?.kind === kind ? (record as RecordOf<Kind>) : undefined;
  }

  /** For a record that must have been loaded. */
  get<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> {
    const record = this.find(kind, id);
    if (!record) throw new Error(`The ${kind} ${id} was not loaded`);
    return record;
  }

  all<Kind extends RecordKind>(kind: Kind): RecordOf<Kind>[] {
    return [...this.#records.values()].filter((record): record is RecordOf<Kind> => record.kind === kind);
  }

  /** The record as it was stored; undefined for one that this command made. */
  before<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> | undefined {
    const record = this.#before.get(id);
    return record?.kind === kind ? (record as RecordOf<Kind>) : undefined;
  }

  emit(event: Draft): Draft {
    this.events.push(event);
    for (const change of event.changes ?? []) this.#fold(change);
    return event;
  }

  /** Adds a change to an event already emitted. No event after it may have changed the same record. */
  amend(event: Draft, change: Change): void {
    (event.changes ??= []).push(change);
    this.#fold(change);
  }

  #fold({ op, record }: Change): void {
    if (op === 'remove') this.#records.delete(record.id);
    else this.#records.set(record.id, record);
  }
}
