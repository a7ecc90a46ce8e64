/**
 * The list of a tenant's erasures, revoked keys and terms, kept outside the database so that they outlive its going
 * back in time. It holds ids, states and offsets, and never content. Lines are only ever added, and one may be there twice.
 */
import { appendFileSync, createReadStream, existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { query, type Runner } from '../../../cypher/index.ts';
import type { Head } from '../../base/head.ts';
import { BLANK } from '../../base/memory-text.ts';
import { type Label, LABELS, type Source, type Space } from '../../base/records.ts';
import type { Span } from '../../base/spans.ts';
import { destroyKey, keyNameOf } from '../../ledger/backup-keys.ts';
import type { Envelope, SealedChange } from '../../ledger/envelope.ts';
import { type Folder, pathOf, readIfThere, replaceFile } from '../../ledger/folder.ts';
import { parseEnvelope } from '../../ledger/format.ts';
import type { Keyring } from '../../ledger/keyring.ts';
import { leafHash } from '../../ledger/merkle.ts';
import { readPayloads } from '../../ledger/project.ts';
import { keepTerms, TERMS_EVENTS, TERMS_KINDS } from './kept-terms.ts';
import { type Stretch, stretches } from './stored.ts';
import { readHashes } from './tree.ts';

const ERASING_EVENTS = query<Stretch & { types: string[] }, { envelope: string }>('proof/erasing-events');

/** These destroy no payload, but must not be undone either. */
const ALSO_LISTED = ['erasure.requested', 'erasure.completed', 'key.revoked', 'key.rotated', ...TERMS_EVENTS];
/** Raised when more types are listed, so that each ledger is read again for them. */
const LISTING = 2;

export interface ListedChange extends Pick<SealedChange, 'op' | 'kind' | 'id' | 'space' | 'state'> {
  /** Whether all of the record's content went. */
  whole: boolean;
  /** Of a source that keeps some words, all that have gone so far. */
  cuts?: Span[];
  /** And the labels that it lacks. */
  labels?: Label[];
}

export interface Listed {
  version: 1;
  position: number;
  hash: string;
  type: string;
  erasure: string | null;
  changes: ListedChange[];
}

/** What the list keeps of an event; null for most. `bodyOf` gives a payload that the event wrote. */
export function listingOf(
  envelope: Envelope,
  hash: string,
  bodyOf: (commitment: string) => string | null | undefined,
): Listed | null {
  const { position, type, data } = envelope;
  const changes = envelope.changes.flatMap(({ op, kind, id, space, state, payload }): ListedChange[] => {
    if (op === 'put' && !ALSO_LISTED.includes(type)) return [];
    const change = { op, kind, id, space, state, whole: op !== 'put' && payload === null };
    if (kind !== 'source') return [kind === 'memory' || kind === 'review' ? { ...change, state: null } : change];
    const body = payload === null ? null : bodyOf(payload);
    const content = body ? (JSON.parse(body) as Source['content']) : null;
    const text = content?.text ?? '';
    const labels = LABELS.filter((label) => content?.[label] === null);
    const cuts = [...text.matchAll(new RegExp(`${BLANK}+`, 'g'))].map((run) => ({
      start: run.index,
      end: run.index + run[0].length,
    }));
    return [{ ...change, state: state && { ...(state as Source['state']), evidence: [], echoes: null }, cuts, labels }];
  });
  const erasure = typeof data.erasure === 'string' ? data.erasure : null;
  return changes.length > 0 ? { version: 1, position, hash, type, erasure, changes } : null;
}

/** Durable on return. An erased space's backup key goes after the line that will explain its absence to a restore. */
export function addToList(folder: Folder, tenant: string, entries: readonly Listed[]): void {
  if (entries.length === 0) return;
  const file = pathOf(folder, tenant, 'erasures.jsonl');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  // One write, which begins a line of its own even if a crash left the last one unfinished.
  appendFileSync(file, entries.map((entry) => `\n${JSON.stringify(entry)}`).join(''), { mode: 0o600, flush: true });
  shred(folder, tenant, entries);
}

function shred(folder: Folder, tenant: string, entries: readonly Listed[]): void {
  for (const change of entries.flatMap(({ changes }) => changes)) {
    if (change.kind === 'space' && change.whole && change.state) {
      destroyKey(folder, tenant, keyNameOf({ id: change.id, state: change.state as Space['state'] }));
    }
  }
}

/** In the order of their listing. An unfinished line was never acknowledged, and `catchUp` lists its event again. */
export async function* readList(folder: Folder, tenant: string): AsyncGenerator<Listed> {
  const file = pathOf(folder, tenant, 'erasures.jsonl');
  if (!existsSync(file)) return;
  for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    let entry: Listed;
    try {
      entry = JSON.parse(line) as Listed;
    } catch {
      continue;
    }
    yield entry;
  }
}

/** Lists what a process committed and then died before listing. `listed` holds the hashes that the list has. */
export async function catchUp(
  db: Runner,
  folder: Keyring,
  tenant: string,
  head: Head,
  listed: ReadonlySet<string>,
): Promise<void> {
  const file = pathOf(folder, tenant, 'listed.json');
  const read = JSON.parse((await readIfThere(file)) ?? '{"position":0}') as Partial<Head> & { listing?: number };
  const last = read.listing === LISTING ? { position: 0, ...read } : { position: 0, hash: null };
  if (last.hash === head.hash) return;
  const [stored] = (await readHashes(db, tenant, [last.position])).get(last.position) ?? [];
  for (const stretch of stretches(tenant, head.position, 2_000, stored === last.hash ? last.position : 0)) {
    const rows = await db.run(ERASING_EVENTS, { ...stretch, types: ALSO_LISTED });
    const events = rows.flatMap(({ envelope: text }) => {
      const envelope = parseEnvelope(text);
      return envelope ? [{ envelope, hash: leafHash(text) }] : [];
    });
    const worded = events.flatMap(({ envelope, hash }) =>
      envelope.changes.filter(({ kind }) => TERMS_KINDS.includes(kind) || (kind === 'source' && !listed.has(hash))),
    );
    const bodies = await readPayloads(
      db,
      worded.flatMap(({ payload }) => payload ?? []),
    );
    for (const { envelope } of events) keepTerms(folder, envelope, (commitment) => bodies.get(commitment));
    const entries = events.flatMap(
      ({ envelope, hash }) => listingOf(envelope, hash, (commitment) => bodies.get(commitment)) ?? [],
    );
    addToList(
      folder,
      tenant,
      entries.filter(({ hash }) => !listed.has(hash)),
    );
    shred(
      folder,
      tenant,
      entries.filter(({ hash }) => listed.has(hash)),
    );
  }
  await replaceFile(file, JSON.stringify({ position: head.position, hash: head.hash, listing: LISTING }));
}
