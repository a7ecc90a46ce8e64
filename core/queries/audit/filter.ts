import { atMost, LIMITS } from '../../base/limits.ts';
import type { Instant } from '../../base/vocabulary.ts';
import type { Envelope } from '../../ledger/envelope.ts';
import type { Reach } from '../spaces.ts';

export interface EventFilter {
  /** Whole types, or families such as `review.*`. */
  types?: readonly string[] | null;
  memory?: string | null;
  actor?: string | null;
  since?: Instant | null;
  until?: Instant | null;
}

export interface EventListing {
  space?: string | null;
  filter?: EventFilter | null;
}

export function filterOf({ filter }: EventListing): EventFilter {
  atMost('The number of event types', filter?.types?.length ?? 0, LIMITS.ids);
  return filter ?? {};
}

/** `review` for `review.opened`. */
export function familyOf(type: string): string {
  return type.slice(0, type.indexOf('.'));
}

/** The ids of the memories that an event showed, changed or concerned, in that order. */
export function memoriesOf({ shown, changes, concerns }: Envelope): string[] {
  const changed = changes.filter(({ kind }) => kind === 'memory');
  return [...new Set([...[...shown, ...changed].map(({ id }) => id), ...concerns])];
}

/** For events at hand. `cypher/audit/event-matches.cypher` says the same of stored ones. */
export function matches(event: Envelope, { spaces }: Reach, filter: EventFilter): boolean {
  const { types, memory, actor, since, until } = filter;
  return (
    (spaces === null || (event.space !== null && spaces.includes(event.space))) &&
    (types == null || types.includes(event.type) || types.includes(`${familyOf(event.type)}.*`)) &&
    (actor == null || event.actor === actor) &&
    (since == null || event.at >= since) &&
    (until == null || event.at < until) &&
    (memory == null || memoriesOf(event).includes(memory))
  );
}
