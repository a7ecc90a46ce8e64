import type { Change, Draft } from '../base/events.ts';
import type { Head } from '../base/head.ts';
import { canonicalJson, newId } from '../base/ids.ts';
import { mapInSteps, type Steps } from '../base/pace.ts';
import type { Instant } from '../base/vocabulary.ts';
import { commitmentTo, type Envelope, type Payload, type SealedChange, type SealedEvent } from './envelope.ts';
import { FORMAT_VERSION } from './format.ts';
import { appendLeaf, leafHash } from './merkle.ts';
import { storedCommitment } from './nodes.ts';

export interface Stamp {
  tenant: string;
  actor: string;
  at: Instant;
}

/** The head once `event` is appended, which leaves the tree with this frontier. */
export function advance(
  head: Head,
  { envelope, hash }: Pick<SealedEvent, 'envelope' | 'hash'>,
  frontier: string[],
): Head {
  const { position, changes } = envelope;
  const policy = changes.findLast((change) => change.kind === 'policy' && change.op === 'put')?.state;
  return {
    position,
    hash,
    frontier,
    serial: changes.reduce((last, change) => Math.max(last, change.serial), head.serial),
    changed: changes.length > 0 ? position : head.changed,
    policy: policy && 'setAt' in policy ? policy.hash : envelope.policy,
  };
}

/** Turns one command's drafts into the events that follow `start`: numbered, salted, hashed and chained. */
export function* seal(
  start: Head,
  stamp: Stamp,
  drafts: readonly Draft[],
): Steps<{ head: Head; events: SealedEvent[] }> {
  const positions = new Map<Draft, number>();
  const serials = new Map<string, number>();
  const erased = new Set<string>();
  let head = start;

  function sealChange({ op, record }: Change, payloads: Payload[]): SealedChange {
    const { kind, id, space } = record;
    if (record.serial === 0 && !serials.has(id)) serials.set(id, start.serial + serials.size + 1);
    const serial = serials.get(id) ?? record.serial;
    if (op !== 'put') erased.add(id);
    if (op === 'remove') return { op, kind, id, serial, space, state: null, payload: null };

    let payload = erased.has(id) ? null : storedCommitment(record);
    if (payload === null && record.content !== null) {
      const salt = newId();
      const body = canonicalJson(record.content);
      payload = commitmentTo(salt, body);
      payloads.push({ commitment: payload, record: id, space, salt, body, erasedBy: null });
    }
    return { op, kind, id, serial, space, state: record.state, payload };
  }

  const events = yield* mapInSteps(drafts, (draft): SealedEvent => {
    const position = head.position + 1;
    const payloads: Payload[] = [];
    const envelope: Envelope = {
      version: FORMAT_VERSION,
      ...stamp,
      position,
      previous: head.hash,
      type: draft.type,
      space: draft.space,
      cause: (typeof draft.cause === 'object' ? positions.get(draft.cause) : draft.cause) ?? null,
      policy: head.policy,
      data: draft.data ?? {},
      changes: (draft.changes ?? []).map((change) => sealChange(change, payloads)),
      shown: draft.shown ?? [],
      concerns: draft.concerns ?? [],
    };
    const text = canonicalJson(envelope);
    const hash = leafHash(text);
    const { frontier, subtrees } = appendLeaf(head.frontier, position, hash);
    positions.set(draft, position);
    head = advance(head, { envelope, hash }, frontier);
    return { envelope, text, hash, subtrees, payloads };
  });
  return { head, events };
}
