/** Copies what one tenant's analysts may see into a Neo4j of their own. */
import { query, type Runner, type Transaction, update } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { shownText } from '../../base/memory-text.ts';
import { total } from '../../base/pages.ts';
import { need, needWholeTenant, type Scope } from '../../base/scope.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Core } from '../../commands/core.ts';
import { execute } from '../../commands/execute.ts';
import { fromProperties, type Properties } from '../../ledger/nodes.ts';

export interface Snapshot {
  tenant: string;
  /** Of its event. Nothing that was held or erased at that place is in it. */
  position: number;
  at: Instant;
  /** How many nodes it has of each label, triples apart. */
  counts: Record<Label | 'Event', number>;
}

type Label = keyof typeof COPIED;
type Range = { tenant: string; after: number; upTo: number };
type Linked = { id: string; links: { type: string; to: string; properties: Properties }[]; triples: Properties[] };

/** A property that is not named here stays behind. A source's text does too: its words are in the verbatim memories. */
const COPIED = {
  Space: ['name', 'createdAt'],
  Source: [
    'type',
    'role',
    'trusted',
    'at',
    'thread',
    'recall',
    'externalId',
    'conversation',
    'speaker',
    'title',
    'metadata',
  ],
  Memory: [
    ...['kind', 'status', 'verbatim', 'version', 'createdAt', 'at', 'validFrom', 'validTo', 'role', 'speaker', 'title'],
    ...['confidence', 'importance', 'sensitivity', 'categories', 'rule', 'extractor', 'extractorVersion', 'statements'],
    ...['pinned', 'core', 'decayed', 'feedback', 'outcomes', 'recalls', 'recalledAt', 'thread', 'turn'],
  ],
  Entity: ['name', 'key'],
  Review: ['kind', 'state', 'rule', 'openedAt', 'openedBy', 'decidedAt', 'decidedBy'],
};

const BATCH = 500;

const FOUND = query<object, { isEmpty: boolean; isLive: boolean; tenant: string | null }>('graph/snapshot-found');
const MARK = update<{ properties: Properties }>('graph/snapshot-mark');
const CLEAR = update<{ tenant: string }>('graph/snapshot-clear');
const INDEXES = update<object>('graph/snapshot-indexes');
const READ_RECORDS = query<Range, { label: Label; node: Properties; principal: string | null }>(
  'graph/snapshot-read-records',
);
const READ_LINKS = query<Range, Linked>('graph/snapshot-read-links');
const READ_EVENTS = query<Range, object>('graph/snapshot-read-events');
const WRITE_RECORDS = update<{ rows: { label: Label; properties: Properties }[] }>('graph/snapshot-write-records');
const WRITE_LINKS = update<{ rows: Linked[] }>('graph/snapshot-write-links');
const WRITE_EVENTS = update<{ rows: object[] }, { count: number }>('graph/snapshot-write-events');

/**
 * `target` is empty, or holds an earlier snapshot of the tenant, which is replaced. The event comes first, so that even
 * a copy that is broken off is on record, and every record is read after it. Writes go on meanwhile.
 */
export async function takeSnapshot(core: Core, scope: Scope, target: Transaction): Promise<Snapshot> {
  need(scope, 'READ');
  need(scope, 'AUDIT');
  needWholeTenant(scope);
  const { tenant } = scope;
  await needOwnPlace(target, tenant);
  for (const text of INDEXES.text.trim().split(/\r?\n/)) await target.run({ ...INDEXES, text }, {});

  const { serial, ...start } = await execute(core, scope, {
    decide({ journal, head, now }) {
      journal.emit({ type: 'snapshot.made', space: null });
      return { tenant, position: head.position + 1, at: now, serial: head.serial };
    },
  });
  await target.run(MARK, { properties: { ...start, complete: false } });
  await target.run(CLEAR, { tenant });

  const counts = { Space: 0, Source: 0, Memory: 0, Entity: 0, Review: 0, Event: 0 };
  const aliases: Linked[] = [];
  for (const range of rangesOf(tenant, serial)) {
    const rows = (await core.db.run(READ_RECORDS, range)).map(({ label, node, principal }) => {
      const properties = Object.fromEntries(
        ['id', 'tenant', 'space', 'serial', ...COPIED[label]].map((name) => [name, node[name]]),
      );
      if (label === 'Memory') properties.text = shownText(fromProperties('memory', node));
      if (principal !== null && principal !== node.id) {
        properties.sameAs = principal;
        aliases.push({ id: String(node.id), links: [{ type: 'SAME_AS', to: principal, properties: {} }], triples: [] });
      }
      counts[label]++;
      return { label, properties };
    });
    await target.run(WRITE_RECORDS, { rows });
  }
  while (aliases.length > 0) await target.run(WRITE_LINKS, { rows: aliases.splice(-BATCH) });
  for (const range of rangesOf(tenant, serial)) {
    await target.run(WRITE_LINKS, { rows: await core.db.run(READ_LINKS, range) });
  }
  for (const range of rangesOf(tenant, start.position)) {
    counts.Event += total(await target.run(WRITE_EVENTS, { rows: await core.db.run(READ_EVENTS, range) }));
  }
  await target.run(MARK, { properties: { ...start, complete: true } });
  return { ...start, counts };
}

async function needOwnPlace(target: Runner, tenant: string): Promise<void> {
  const [found] = await target.run(FOUND, {});
  if (found?.isEmpty || (found?.tenant === tenant && !found.isLive)) return;
  const holding = found?.isLive ? 'a Memtrail’s own data' : found?.tenant ? 'another tenant’s snapshot' : 'other data';
  throw new Refusal('CONFLICT', `That Neo4j holds ${holding}. Name an empty one, or one with this tenant’s snapshot.`);
}

function* rangesOf(tenant: string, last: number): Generator<Range> {
  for (let after = 0; after < last; after += BATCH) yield { tenant, after, upTo: Math.min(after + BATCH, last) };
}
