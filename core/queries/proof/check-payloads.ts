/** Each payload opens its commitment, or was destroyed by an event that says so. */
import { query, type Runner } from '../../../cypher/index.ts';
import { commitmentTo, type Envelope, type Payload, type SealedChange } from '../../ledger/envelope.ts';
import { parseEnvelope } from '../../ledger/format.ts';
import { type Problem, problemAt } from './problems.ts';
import type { StoredEvent, StoredPayload } from './stored.ts';

export type SoundEvent = StoredEvent & { envelope: Envelope };

const BY_COMMITMENT = query<{ tenant: string; commitments: string[] }, StoredPayload>('proof/payloads-by-commitment');
const ENVELOPES_AT = query<{ tenant: string; positions: unknown[] }, { position: number; envelope: string }>(
  'proof/envelopes-at',
);
type Erased = { record: string; position: number };
const UNERASED = query<{ erased: Erased[] }, Erased>('proof/unerased');

/** Envelopes of erasures are large, so few are held at once. */
const ERASERS_TOGETHER = 50;

export interface CheckedPayloads {
  problems: Problem[];
  /** Every payload that the events name. */
  byCommitment: Map<string, StoredPayload>;
  /** The commitments of those that were found changed or missing. */
  damaged: Set<string>;
  /** The records that a later event is known to remove. */
  removed: Set<string>;
}

export function opens({ salt, body, commitment }: Pick<Payload, 'salt' | 'body' | 'commitment'>): boolean {
  // The salt's length is fixed, or the start of a body could be passed off as the end of its salt.
  const wellFormed = typeof body === 'string' && typeof salt === 'string' && /^[0-9a-f]{32}$/.test(salt);
  return wellFormed && commitmentTo(salt, body) === commitment;
}

async function payloadsNamedBy(
  runner: Runner,
  tenant: string,
  events: readonly SoundEvent[],
): Promise<Map<string, StoredPayload>> {
  const found = new Map(events.flatMap(({ payloads }) => payloads.map((payload) => [payload.commitment, payload])));
  const earlier = events.flatMap(({ envelope }) =>
    envelope.changes.flatMap(({ payload }) => (payload === null || found.has(payload) ? [] : [payload])),
  );
  const rows =
    earlier.length > 0 ? await runner.run(BY_COMMITMENT, { tenant, commitments: [...new Set(earlier)] }) : [];
  for (const payload of rows) found.set(payload.commitment, payload);
  return found;
}

export async function checkPayloads(runner: Runner, tenant: string, events: SoundEvent[]): Promise<CheckedPayloads> {
  const byCommitment = await payloadsNamedBy(runner, tenant, events);
  const problems: Problem[] = [];
  const stubs = new Map<number, { payload: StoredPayload; change: SealedChange }[]>();
  const erasing = new Map<string, SealedChange>();
  const erased: Erased[] = [];
  const damaged = new Set<string>();
  function report(position: number, { kind, id, space, payload }: SealedChange, fault: string): void {
    if (payload !== null) damaged.add(payload);
    problems.push(problemAt({ position, space }, `Event ${position}: the payload of ${kind} ${id} ${fault}.`));
  }

  for (const { position, envelope, payloads } of events) {
    const own = new Set(payloads);
    for (const change of envelope.changes) {
      if (change.op !== 'put') {
        erased.push({ record: change.id, position });
        erasing.set(change.id, change);
      }
      if (change.payload === null) continue;
      const payload = byCommitment.get(change.payload);
      if (!payload || !(payload.position <= position)) report(position, change, 'is missing');
      else if (!own.delete(payload)) {
        // A fault is reported at the event that wrote the payload.
        if (payload.erasedBy === null ? !opens(payload) : payload.body !== null) damaged.add(change.payload);
      } else if (payload.record !== change.id || payload.space !== change.space)
        report(position, change, 'was changed');
      else if (payload.erasedBy === null) {
        if (!opens(payload))
          report(position, change, payload.body === null ? 'is gone without an erasure' : 'was changed');
      } else if (payload.body !== null || payload.salt !== null)
        report(position, change, 'is marked erased but is there');
      else if (stubs.has(payload.erasedBy)) stubs.get(payload.erasedBy)?.push({ payload, change });
      else stubs.set(payload.erasedBy, [{ payload, change }]);
    }
    if (own.size > 0) problems.push(problemAt(envelope, `Event ${position} has a payload that it does not commit to.`));
  }

  const removed = new Set<string>();
  const erasers = [...stubs.keys()];
  while (erasers.length > 0) {
    const positions = erasers.splice(0, ERASERS_TOGETHER);
    const rows = await runner.run(ENVELOPES_AT, { tenant, positions });
    for (const position of positions) {
      const { changes = [] } = parseEnvelope(rows.find((row) => row.position === position)?.envelope) ?? {};
      const ops = new Map(changes.flatMap(({ id, op }) => (op === 'put' ? [] : [[id, op]])));
      for (const { payload, change } of stubs.get(position) ?? []) {
        const op = position > payload.position ? ops.get(change.id) : undefined;
        if (!op) report(payload.position, change, 'is gone without an erasure');
        if (op === 'remove') removed.add(change.id);
      }
    }
  }
  for (const { record, position } of erased.length > 0 ? await runner.run(UNERASED, { erased }) : []) {
    report(position, erasing.get(record)!, 'should have been destroyed by it, and is there');
  }
  return { problems, byCommitment, damaged, removed };
}
