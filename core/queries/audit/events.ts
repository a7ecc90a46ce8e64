import { query } from '../../../cypher/index.ts';
import {
  type Bounds,
  boundsOf,
  type OrderedRequest,
  type Page,
  pageOf,
  type Window,
  windowOf,
} from '../../base/pages.ts';
import { need, type Scope } from '../../base/scope.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import { readEnvelope } from '../../ledger/format.ts';
import { eitherWay } from '../either-way.ts';
import { type Reach, reachOf } from '../spaces.ts';
import type { Store } from '../store.ts';
import { type EventFilter, type EventListing, familyOf, filterOf } from './filter.ts';

export interface EventRow {
  envelope: string;
  hash: string;
}

type Selection = Reach & Bounds & { filter: EventFilter };

const OF_TENANT = eitherWay(query<Selection, EventRow>('audit/events-of-tenant'));
const OF_SPACES = eitherWay(query<Selection, EventRow>('audit/events-of-spaces'));
const OF_MEMORY = eitherWay(query<Selection, EventRow>('audit/events-of-memory'));
const OF_TYPES = eitherWay(query<Selection & { types: string[] }, EventRow>('audit/events-of-types'));
const NEXT_TYPE = query<{ tenant: string; above: string; below: string }, { type: string }>('audit/next-type');
const AT = query<Reach & { positions: readonly number[] }, EventRow>('audit/events-at');

export type EventView = Envelope & { hash: string };

export function toView({ envelope, hash }: EventRow): EventView {
  return { ...readEnvelope(envelope), hash };
}

/** Matching events in ledger order, up to a position. A credential for some spaces sees no event of the tenant itself. */
export async function readEvents(
  store: Store,
  reach: Reach,
  filter: EventFilter,
  window: Window,
  upTo: number,
): Promise<EventView[]> {
  const bounds = { above: window.after, below: upTo + 1, limit: window.limit };
  return (await store.db.run(queryFor(reach, filter).OLDEST_FIRST, { ...reach, ...bounds, filter })).map(toView);
}

function queryFor({ spaces }: Reach, { memory }: EventFilter): typeof OF_TENANT {
  return memory != null ? OF_MEMORY : spaces ? OF_SPACES : OF_TENANT;
}

/** The whole types among these, and those of the families that the tenant has. Each step is one seek in the index. */
async function wholeTypes({ db }: Store, tenant: string, types: readonly string[]): Promise<string[]> {
  const whole = new Set(types.filter((type) => !type.endsWith('.*')));
  const prefixes = types.flatMap((type) => (whole.has(type) ? [] : type.slice(0, -1))).sort();
  const below = `${prefixes.at(-1)}~`;
  for (let above = prefixes[0]; above !== undefined;) {
    const [next] = await db.run(NEXT_TYPE, { tenant, above, below });
    if (next && types.includes(`${familyOf(next.type)}.*`)) whole.add(next.type);
    above = next?.type;
  }
  return [...whole];
}

export async function listEvents(
  store: Store,
  scope: Scope,
  listing: EventListing & OrderedRequest,
): Promise<Page<EventView>> {
  need(scope, 'AUDIT');
  const { order = 'OLDEST_FIRST' } = listing;
  const [window, reach, filter] = [windowOf(listing), reachOf(store, scope, listing.space), filterOf(listing)];
  const params = { ...reach, ...boundsOf(window, order), filter };
  const cypher = queryFor(reach, filter);
  const rows =
    cypher === OF_TENANT && filter.types
      ? await store.db.run(OF_TYPES[order], { ...params, types: await wholeTypes(store, scope.tenant, filter.types) })
      : await store.db.run(cypher[order], params);
  const events = rows.map(toView);
  return pageOf(
    window,
    events,
    ({ position }) => position,
    () => events.length,
  );
}

export async function eventsAt(
  store: Store,
  scope: Scope,
  positions: readonly number[],
): Promise<(EventView | null)[]> {
  need(scope, 'AUDIT');
  const events = (await store.db.run(AT, { ...reachOf(store, scope), positions })).map(toView);
  const byPosition = new Map(events.map((event) => [event.position, event]));
  return positions.map((position) => byPosition.get(position) ?? null);
}
