import { Refusal } from '../base/errors.ts';
import type { AnyRecord, RecordKind, RecordOf } from '../base/records.ts';

/** The records that a command decides on. */
export class Records {
  protected readonly current = new Map<string, AnyRecord>();
  protected readonly stored = new Map<string, AnyRecord>();

  constructor(records: Iterable<AnyRecord> = []) {
    this.know(records);
  }

  /** Adds stored records. One that is already here stays as it is. */
  know(records: Iterable<AnyRecord>): void {
    for (const record of records) {
      if (this.stored.has(record.id)) continue;
      this.stored.set(record.id, record);
      if (!this.current.has(record.id)) this.current.set(record.id, record);
    }
  }

  has(id: string): boolean {
    return this.current.has(id) || this.stored.has(id);
  }

  find<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> | undefined {
    const record = this.current.get(id);
    return record?.kind === kind ? (record as RecordOf<Kind>) : undefined;
  }

  /** For a record that must have been loaded. */
  get<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> {
    const record = this.find(kind, id);
    if (!record) throw new Error(`The ${kind} ${id} was not loaded`);
    return record;
  }

  /** For a record that the caller named. One that is someone else's is never loaded, so it is refused alike. */
  named<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> {
    const record = this.find(kind, id);
    if (!record) throw new Refusal('NOT_FOUND', `There is no such ${kind}.`);
    return record;
  }

  all<Kind extends RecordKind>(kind: Kind): RecordOf<Kind>[] {
    return [...this].filter((record): record is RecordOf<Kind> => record.kind === kind);
  }

  [Symbol.iterator](): Iterator<AnyRecord> {
    return this.current.values();
  }
}
