/**
 * The ledger as a file: lines of JSON, a header, the events, and a signed seal. An export is one such section, and a
 * backup has one for each tenant. `docs/ledger-format.md` specifies it.
 */
import { createHash, type KeyObject } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../base/errors.ts';
import type { Head } from '../../base/head.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { parseEnvelope } from '../../ledger/format.ts';
import { appendLeaf, leafHash, rootOf } from '../../ledger/merkle.ts';
import { type Anchor, Chain } from '../../queries/proof/chain.ts';
import { opens } from '../../queries/proof/check-payloads.ts';
import { MOST_PROBLEMS } from '../../queries/proof/problems.ts';
import { hashShape, signatureFault, signedShape } from '../../queries/proof/signed.ts';

export const LEDGER_FILE = 'memtrail.ledger';
export const SEAL = 'memtrail.seal';

const headerShape = z.object({
  format: z.literal(LEDGER_FILE),
  version: z.literal(1),
  tenant: z.string(),
  payloads: z.enum(['none', 'plain', 'encrypted']),
});
export type Header = z.infer<typeof headerShape>;

const commitment = z.string();
const payloadShape = z.union([
  z.object({ commitment, salt: z.string(), body: z.string() }),
  z.object({ commitment, key: z.string(), cipher: z.string().nullable() }),
  z.object({ commitment, erasedBy: z.int() }),
]);
export type FiledPayload = z.infer<typeof payloadShape>;

const eventShape = z.object({ envelope: z.string(), payloads: z.array(payloadShape).default([]) });
const sealShape = signedShape.extend({
  format: z.literal(SEAL),
  tenant: z.string(),
  size: z.int(),
  root: hashShape,
  digest: hashShape,
  at: z.string(),
});

export interface FiledEvent {
  envelope: Envelope;
  text: string;
  hash: string;
  subtrees: string[];
  payloads: FiledPayload[];
}

export type Part =
  | { type: 'header'; header: Header }
  | { type: 'event'; header: Header; event: FiledEvent }
  | { type: 'end'; header: Header; head: Head; at: string | null; problems: string[] };

export function isHeader(line: string): boolean {
  return headerShape.safeParse(parseLine(line)).success;
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

/** Reads and checks a file. Nothing in a section may be believed until its `end` has come with no problems. */
export async function* readSections(
  lines: AsyncIterable<string>,
  publicKey: KeyObject,
  anchorsOf: (tenant: string) => Anchor[] = () => [],
): AsyncGenerator<Part> {
  let section: Section | null = null;
  let number = 0;
  let sections = 0;
  for await (const raw of lines) {
    number++;
    const line = raw.trim();
    if (line === '') continue;
    const value = parseLine(line);
    if (!section) {
      const { data: header } = headerShape.safeParse(value);
      if (!header) throw new Refusal('BAD_USER_INPUT', `Line ${number} does not begin a Memtrail ledger of version 1.`);
      section = openSection(header, anchorsOf(header.tenant));
      sections++;
      section.digest(line);
      yield { type: 'header', header };
    } else if ((value as { format?: unknown } | null)?.format === SEAL) {
      yield section.end(value, publicKey);
      section = null;
    } else {
      section.digest(line);
      const event = section.add(value, number);
      if (event) yield { type: 'event', header: section.header, event };
    }
  }
  if (section) yield section.end(undefined, publicKey);
  if (sections === 0) throw new Refusal('BAD_USER_INPUT', 'The file is empty.');
}

interface Section {
  header: Header;
  digest(line: string): void;
  /** Null once the section has a problem. */
  add(value: unknown, line: number): FiledEvent | null;
  end(seal: unknown, publicKey: KeyObject): Part;
}

function openSection(header: Header, anchors: Anchor[]): Section {
  const chain = new Chain(header.tenant, anchors);
  const digest = createHash('sha256');
  const problems: string[] = [];
  /** By position, the records that an event must erase for the payloads so far to be rightly gone. */
  const owed = new Map<number, string[]>();
  const isFull = (): boolean => problems.length + chain.problems.length >= MOST_PROBLEMS;

  function checkPayloads({ position, changes }: Envelope, payloads: FiledPayload[], serial: number): void {
    const erased = new Set(changes.flatMap(({ op, id }) => (op === 'put' ? [] : [id])));
    if (owed.get(position)?.some((id) => !erased.has(id)))
      problems.push(`Event ${position} is named by a payload that it did not erase.`);
    owed.delete(position);
    const records = new Map(changes.map((change) => [change.payload, change.id]));
    for (const payload of payloads) {
      const record = records.get(payload.commitment);
      if (!record || ('body' in payload && !opens(payload)))
        problems.push(`A payload of event ${position} was changed.`);
      else if ('erasedBy' in payload && !owed.get(payload.erasedBy)?.push(record)) owed.set(payload.erasedBy, [record]);
    }
    const present = new Set(payloads.map((payload) => payload.commitment));
    const written = changes.filter((change) => change.op === 'erase' || change.serial > serial);
    if (header.payloads !== 'none' && written.some(({ payload }) => payload !== null && !present.has(payload))) {
      problems.push(`A payload of event ${position} is missing.`);
    }
  }

  return {
    header,
    digest: (line) => void digest.update(line).update('\n'),
    add(value, line) {
      if (isFull()) return null;
      const { data } = eventShape.safeParse(value);
      const envelope = parseEnvelope(data?.envelope);
      const { position: last, frontier, serial } = chain.head;
      if (!data || !envelope || !Number.isSafeInteger(envelope.position) || envelope.position <= last) {
        problems.push(`Line ${line}, after event ${last}, is ${envelope ? 'out of order' : 'not an event'}.`);
        return null;
      }
      const { position } = envelope;
      const hash = leafHash(data.envelope);
      chain.add({ position, hash, envelope });
      checkPayloads(envelope, data.payloads, serial);
      if (!chain.isWhole || problems.length > 0) return null;
      return {
        envelope,
        text: data.envelope,
        hash,
        subtrees: appendLeaf(frontier, position, hash).subtrees,
        payloads: data.payloads,
      };
    },
    end(value, publicKey) {
      const { data: seal } = sealShape.safeParse(value);
      const { position, frontier } = chain.head;
      chain.end();
      const fault = seal && signatureFault(seal, publicKey);
      if (!seal) problems.push(`The file ends after event ${position} without its seal: it was cut off.`);
      else if (fault) problems.push(`The seal ${fault}.`);
      else if (seal.size !== position)
        problems.push(`The file ends at event ${position}, but its seal has ${seal.size}.`);
      else if (chain.isWhole && problems.length === 0) {
        if (seal.root !== rootOf(frontier))
          problems.push('The events are not those that were sealed: they were rewritten.');
        else if (seal.digest !== digest.digest('hex')) problems.push('The file was changed after it was sealed.');
        else if (owed.size > 0) problems.push('A payload is gone without an erasure.');
      }
      const all = [...chain.problems.map(({ text }) => text), ...problems].slice(0, MOST_PROBLEMS);
      return { type: 'end', header, head: chain.head, at: seal?.at ?? null, problems: all };
    },
  };
}
