/** Reads a ledger as it is stored, a page at a time, trusting none of it. */
import { query, type Runner } from '../../../cypher/index.ts';
import type { Envelope, Payload } from '../../ledger/envelope.ts';
import { parseEnvelope } from '../../ledger/format.ts';
import { leafHash } from '../../ledger/merkle.ts';
import type { Properties } from '../../ledger/nodes.ts';

export type StoredLink = [type: string, other: string, properties: Properties];

export interface StoredPayload extends Payload {
  position: number;
}

export interface StoredEvent {
  position: number;
  text: string;
  /** Of the text, whatever the node says. */
  hash: string;
  envelope: Envelope | null;
  node: Properties;
  links: StoredLink[];
  payloads: StoredPayload[];
}

/** The positions or serials after one, up to and including another. */
export interface Stretch {
  tenant: string;
  after: number;
  upTo: number;
}

export interface Page extends Stretch {
  events: StoredEvent[];
}

const EVENTS = query<Stretch, { values: [number, ...unknown[]]; data: [string, unknown][]; links: StoredLink[] }>(
  'proof/events',
);
const PAYLOADS = query<Stretch, StoredPayload>('proof/payloads');

const FIRST_PAGE = 250;
const LARGEST_PAGE = 2_000;
const PAGE_CHARACTERS = 8_000_000;

export function* stretches(tenant: string, last: number, length = 5_000, start = 0): Generator<Stretch> {
  for (let after = start; after < last; after += length) yield { tenant, after, upTo: Math.min(last, after + length) };
}

export async function readPage(runner: Runner, { tenant, after, upTo }: Stretch): Promise<Page> {
  const stretch = { tenant, after, upTo };
  const [rows, payloads] = await Promise.all([runner.run(EVENTS, stretch), runner.run(PAYLOADS, stretch)]);
  const events = new Map<number, StoredEvent>();
  for (const { values, data, links } of rows) {
    const [position, envelope, hash, subtrees, type, at, actor, space, cause, policy] = values;
    const node: Properties = { tenant, position, envelope, hash, subtrees, type, at, actor, space, cause, policy };
    for (const [key, value] of data) node[key] = value;
    const text = String(envelope);
    const trueHash = leafHash(text);
    events.set(position, {
      position,
      text,
      hash: trueHash,
      // Otherwise a changed version would pass for the work of a newer Memtrail.
      envelope: trueHash === hash ? parseEnvelope(text) : null,
      node,
      links,
      payloads: [],
    });
  }
  for (const payload of payloads) events.get(payload.position)?.payloads.push(payload);
  return { ...stretch, events: [...events.values()] };
}

/** Each page is read while the one before it is in use. Pages shrink where events are large. */
export async function* readPages(
  runner: Runner,
  { tenant, after, upTo }: Stretch,
  largest = LARGEST_PAGE,
): AsyncGenerator<Page> {
  function read(from: number, length: number): Promise<Page> | null {
    if (from >= upTo) return null;
    const reading = readPage(runner, { tenant, after: from, upTo: Math.min(upTo, from + length) });
    reading.catch(() => undefined);
    return reading;
  }
  for (let next = read(after, FIRST_PAGE); next;) {
    const page = await next;
    let characters = 1;
    for (const { text, payloads } of page.events) {
      characters += payloads.reduce((sum, { body }) => sum + (body?.length ?? 0), text.length);
    }
    const fitting = Math.ceil(((page.upTo - page.after) * PAGE_CHARACTERS) / characters);
    next = read(page.upTo, Math.min(largest, fitting));
    yield page;
  }
}
