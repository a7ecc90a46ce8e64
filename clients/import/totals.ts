/** What an import has read, and what became of it. */
import type { Action, Role } from '../sdk/index.ts';
import type { Sendable } from './entry.ts';

export interface Skip {
  where: string;
  reason: string;
}

export interface ImportTotals {
  /** By which `undo` takes back what this run stored. Null until something is sent. */
  id: string | null;
  read: { messages: number; facts: number; documents: number };
  /** How many messages have each role. */
  roles: Partial<Record<Role, number>>;
  /** The first `MOST_SPEAKERS` people who are named, and whether each is the user. */
  speakers: { name: string; records: number; me: boolean }[];
  /** The earliest and the latest time, and how many records have none, and so take the import's. */
  dates: { first: string | null; last: string | null; undated: number };
  /** What else the person should know. */
  notices: string[];
  /** How many of the records read came to each end. A record that was imported before counts as already known. */
  outcomes: Partial<Record<Action, number>>;
  /** How many records the server refused. Each is also a skip. */
  refused: number;
  /** Files that were refused, or could not be read to their end. */
  unreadable: Skip[];
}

export const MOST_SPEAKERS = 1_000;
const LISTED_SPEAKERS = 20;

export function emptyTotals(): ImportTotals {
  return {
    id: null,
    read: { messages: 0, facts: 0, documents: 0 },
    roles: {},
    speakers: [],
    dates: { first: null, last: null, undated: 0 },
    notices: [],
    outcomes: {},
    refused: 0,
    unreadable: [],
  };
}

/** The person who is named as saying it. An assistant's or a tool's name is no person's. */
export function personOf(record: Sendable): string | undefined {
  if (record.type === 'document' || (record.type === 'message' && (record.input.role ?? 'USER') !== 'USER')) return;
  return record.input.speaker ?? undefined;
}

export function tally({ read, roles, speakers, dates }: ImportTotals, record: Sendable, me: boolean): void {
  read[`${record.type}s`]++;
  const role = record.type === 'message' && record.input.role;
  if (role) roles[role] = (roles[role] ?? 0) + 1;

  const name = personOf(record);
  const known = name && speakers.find((speaker) => speaker.name === name);
  if (known) known.records++;
  // A copy, since a piece of a string keeps the whole chunk that it was cut from in memory.
  else if (name && speakers.length < MOST_SPEAKERS) speakers.push(structuredClone({ name, records: 1, me }));

  const { at } = record.input;
  if (!at) dates.undated++;
  if (at && !(Date.parse(dates.first ?? '') <= Date.parse(at))) dates.first = at;
  if (at && !(Date.parse(dates.last ?? '') >= Date.parse(at))) dates.last = at;
}

/** What the totals mean, where that could surprise. */
export function noticesOf({ dates: { undated }, speakers }: ImportTotals): string[] {
  const some = undated === 1 ? '1 record has no date, and takes' : `${undated} records have no date, and take`;
  const nobody = speakers.length > 0 && !speakers.some(({ me }) => me);
  return [
    ...(undated > 0 ? [`${some} the time of the import.`] : []),
    ...(nobody ? ['No named speaker is taken to be the user. If one is, say which with --me NAME.'] : []),
  ];
}

/** A line each on the speakers, the roles and the dates. */
export function whoAndWhen({ roles, speakers, dates }: ImportTotals): string[] {
  const counted = (name: string, count: number): string => `${name} (${count.toLocaleString('en-US')})`;
  const people = speakers
    .toSorted((a, b) => Number(b.me) - Number(a.me) || b.records - a.records)
    .map(({ name, records, me }) => counted(me ? `${name}, the user` : name, records));
  if (people.length > LISTED_SPEAKERS) people.splice(LISTED_SPEAKERS, Infinity, 'and others');
  const lists = {
    Speakers: people.join('; '),
    Roles: Object.entries(roles)
      .map(([role, count]) => counted(role.toLowerCase(), count))
      .join('; '),
    Dates: [...new Set([dates.first, dates.last].map((time) => time?.slice(0, 10)))].join(' to '),
  };
  return Object.entries(lists).flatMap(([name, list]) => (list ? `${name}: ${list}` : []));
}
