import type { Change, Draft } from '../base/events.ts';
import type { RecordKind, RecordOf } from '../base/records.ts';
import { Records } from './records.ts';

/** A rule's working copy: the records that it was given, with the events that it has decided so far folded in. */
export class Journal extends Records {
  readonly events: Draft[] = [];

  /** The record as it was stored; undefined for one that this command made. */
  before<Kind extends RecordKind>(kind: Kind, id: string): RecordOf<Kind> | undefined {
    const record = this.stored.get(id);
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
    if (op === 'remove') this.current.delete(record.id);
    else this.current.set(record.id, record);
  }
}
