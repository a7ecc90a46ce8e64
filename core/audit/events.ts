import { query } from '../../cypher/index.ts';
import { need, type Reach, reachOf, type Scope } from '../access/index.ts';
import type { Core } from '../core.ts';
import type { Envelope } from '../ledger/envelope.ts';
import { type Page, pageOf, type PageRequest, type Window, windowOf } from '../pages.ts';
import { type EventFilter, type EventListing, filterOf } from './filter.ts';

export interface EventRow {
  envelope: string;
  hash: string;
}

type Selection = Reach & Window & { filter: EventFilter; upTo: number };

const OF_TENANT = query<Selection, EventRow>('audit/events-of-tenant');
const OF_SPACES = query<Selection, EventRow>('audit/events-of-spaces');
const OF_MEMORY = query<Selection, EventRow>('audit/events-of-memory');
const AT = query<Reach & { positions: readonly number[] }, EventRow>('audit/events-at');

export type EventView = Envelope & { hash: string };

export function toView({ envelope, hash }: EventRow): EventView {
  return { ...(JSON.parse(envelope) as Envelope), hash };
}

/** Matching events in ledger order, up to a position. A credential for some spaces sees no event of the tenant itself. */
export async function readEvents(
  core: Core,
  reach: Reach,
  filter: EventFilter,
  window: Window,
  upTo = Number.MAX_SAFE_INTEGER,
): Promise<EventView[]> {
  const cypher = filter.memory != null ? OF_MEMORY : reach.spaces ? OF_SPACES : OF_TENANT;
  return (await core.db.run(cypher, { ...reach, ...window, filter, upTo })).map(toView);
}

export async function listEvents(
  core: Core,
  scope: Scope,
  listing: EventListing & PageRequest,
): Promise<Page<EventView>> {
  need(scope, 'AUDIT');
  const window = windowOf(listing);
  const events = await readEvents(core, reachOf(core, scope, listing.space), filterOf(listing), window);
  return pageOf(
    window,
    events,
    ({ position }) => position,
    () => events.length,
  );
}

export async function eventsAt(core: Core, scope: Scope, positions: readonly number[]): Promise<(EventView | null)[]> {
  need(scope, 'AUDIT');
  const events = (await core.db.run(AT, { ...reachOf(core, scope), positions })).map(toView);
  const byPosition = new Map(events.map((event) => [event.position, event]));
  return positions.map((position) => byPosition.get(position) ?? null);
}
