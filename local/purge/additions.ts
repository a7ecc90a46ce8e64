/**
 * Carries over what a database holds besides its ledgers' drawing: Memtrail's own notes, such as those of the jobs, and
 * whatever an analyst has added, be it nodes, relationships, or labels and properties on what the ledgers draw.
 */
import { createHash } from 'node:crypto';
import { serialize } from 'node:v8';
import { Refusal } from '../../core/base/errors.ts';
import { SHAPES } from '../../core/ledger/nodes.ts';
import { query, type Update, update } from '../../cypher/index.ts';
import type { Exact } from './exact.ts';

type Address = [kind: string, ...keys: unknown[]];
type Node = { id: string; labels: string[]; properties: object };
type Link = { type: string; properties: object; ends: Address[] };
type Marks = { kind: string; labels: string[]; keys: string[] };
type Count = { count: unknown };

const UNDRAWN = query<object, Node>('purge/undrawn-nodes');
const CREATE_NODES = update<{ rows: Node[] }, { id: string; copy: string }>('purge/create-nodes');
const DELETE_NODES = update<{ ids: string[] }>('purge/delete-nodes');
const NAMES = query<{ kinds: string[] }, { kind: string; names: string[] }>('purge/shapes');
const MARKED = query<Marks, { address: Address; labels: string[]; values: [string, unknown][] }>('purge/marked-nodes');
const MARK = update<{ rows: object[] }, Count>('purge/mark-nodes');
const LINKS_OF_NODES = query<{ ids: string[] }, Link>('purge/links-of-nodes');
const LINKS_OF_TYPE = query<{ type: string }, Link>('purge/links-of-type');
const DELETE_LINKS = update<{ type: string }>('purge/delete-links');
const CREATE_LINKS = update<{ rows: object[] }, Count>('purge/create-links');
const COUNTS = query<object, { type: string | null; count: number }>('purge/counts');

const KINDS = [...Object.values(SHAPES).map(({ label }) => label), 'Record', 'Event', 'Payload', 'Triple', 'Tenant'];

export interface Additions {
  /** Brings the copies of the undrawn nodes up to date. It writes only what has changed since it last ran. */
  copyNodes(): Promise<void>;
  /** Finds which labels and properties the source has where the copy's drawing has none. It reads both stores whole. */
  survey(): Promise<void>;
  /** Once, with the source at rest and all else copied: the rest. Refuses if the copy would still lack anything. */
  finish(inTime: () => void): Promise<void>;
}

export function carryAdditions(source: Exact, copy: Exact): Additions {
  /** By its id in the source. */
  const copies = new Map<string, { id: string; digest: string }>();
  let added = new Map<string, string[]>();

  const inCopy = (address: Address): Address =>
    address[0] === 'Other' ? ['Other', copies.get(String(address[1]))?.id] : address;

  async function write(statement: Update<{ rows: object[] }, Count>, rows: object[]): Promise<void> {
    const [written] = await copy.run(statement, { rows });
    if (Number(written?.count) !== rows.length) throw unaccounted();
  }

  async function lackingTypes(): Promise<(string | null)[]> {
    const [wanted, had] = await Promise.all([source.run(COUNTS, {}), copy.run(COUNTS, {})]);
    const counts = new Map(had.map(({ type, count }) => [type, count]));
    return wanted.filter(({ type, count }) => count > (counts.get(type) ?? 0)).map(({ type }) => type);
  }

  return {
    async copyNodes() {
      const gone = new Set(copies.keys());
      const discard = async (ids: string[]): Promise<void> => {
        await copy.run(DELETE_NODES, { ids: ids.flatMap((id) => copies.get(id)?.id ?? []) });
        for (const id of ids) copies.delete(id);
      };
      const changed: (Node & { digest: string })[] = [];
      const flush = async (): Promise<void> => {
        const digests = new Map(changed.map(({ id, digest }) => [id, digest]));
        await discard([...digests.keys()]);
        for (const made of await copy.run(CREATE_NODES, { rows: changed.splice(0) })) {
          copies.set(made.id, { id: made.copy, digest: digests.get(made.id) ?? '' });
        }
      };
      // The first time, nodes are written as they come. Later the changes are few, and what has gone goes first, since
      // a new node may have a unique value of one that has.
      const first = copies.size === 0;
      for await (const nodes of source.batches(UNDRAWN, {})) {
        for (const node of nodes) {
          const digest = createHash('sha256').update(serialize(node)).digest('base64');
          gone.delete(node.id);
          if (copies.get(node.id)?.digest !== digest) changed.push({ ...node, digest });
        }
        if (first) await flush();
      }
      await discard([...gone]);
      await flush();
    },

    async survey() {
      const [wanted, had] = await Promise.all([namesIn(source), namesIn(copy)]);
      added = new Map(
        [...wanted].map(([kind, names]) => [kind, [...names].filter((name) => !had.get(kind)?.has(name))]),
      );
    },

    async finish(inTime) {
      async function copyLinks(batches: AsyncIterable<Link[]>): Promise<void> {
        for await (const links of batches) {
          inTime();
          await write(
            CREATE_LINKS,
            links.map((link) => ({ ...link, ends: link.ends.map(inCopy) })),
          );
        }
      }
      await copyLinks(source.batches(LINKS_OF_NODES, { ids: [...copies.keys()] }));

      const types = new Set(await lackingTypes());
      for (const [kind, names] of added) {
        if (names.length === 0) continue;
        if (kind.startsWith('-')) types.add(kind.slice(1));
        else {
          const after = (sign: string): string[] => names.flatMap((name) => (name[0] === sign ? [name.slice(1)] : []));
          for await (const nodes of source.batches(MARKED, { kind, labels: after(':'), keys: after('.') })) {
            inTime();
            await write(
              MARK,
              nodes.map(({ values, ...node }) => ({ ...node, properties: Object.fromEntries(values) })),
            );
          }
        }
      }
      // An added relationship cannot be told from a drawn one of its type, so all of that type are taken as they are.
      for (const type of types) {
        if (type === null) throw unaccounted();
        await copy.run(DELETE_LINKS, { type });
        await copyLinks(source.batches(LINKS_OF_TYPE, { type }));
      }
      if (types.size > 0 && (await lackingTypes()).length > 0) throw unaccounted();
    },
  };
}

async function namesIn(store: Exact): Promise<Map<string, Set<string>>> {
  const byKind = new Map<string, Set<string>>();
  for (const { kind, names } of await store.run(NAMES, { kinds: KINDS })) {
    byKind.set(kind, new Set([...(byKind.get(kind) ?? []), ...names]));
  }
  return byKind;
}

function unaccounted(): Refusal {
  return new Refusal(
    'CONFLICT',
    'The database has nodes that look like Memtrail’s own but come from no ledger, and they would be lost. `memtrail verify` finds such records, and `memtrail rebuild` deletes them.',
  );
}
