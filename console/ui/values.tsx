import { createContext, type ReactNode, use } from 'react';
import { formatDay } from './format.ts';

const FULL = new Intl.DateTimeFormat(undefined, { dateStyle: 'full', timeStyle: 'long' });
const THIS_YEAR = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
});

/** On the viewer's clock, and in full on hover. */
export function Time({ at, day }: { at: string | null; day?: boolean }): ReactNode {
  if (!at) return null;
  const date = new Date(at);
  const short = day || date.getFullYear() !== new Date().getFullYear();
  return (
    <time dateTime={at} title={FULL.format(date)}>
      {short ? formatDay(at) : THIS_YEAR.format(date)}
    </time>
  );
}

/** The start of a hash or an id. */
export function Hash({ value }: { value: string }): ReactNode {
  return <code title={value}>{value.slice(0, 12)}</code>;
}

/** The names of keys by their ids, for where the API gives an actor without one. */
export const KeyNames = createContext<ReadonlyMap<string, string>>(new Map());

/** Offers the keys by name to a box that takes a key's id. */
export function KeyChoices({ id }: { id: string }): ReactNode {
  return (
    <datalist id={id}>
      {[...use(KeyNames)].map(([key, name]) => (
        <option key={key} value={key} label={name} />
      ))}
    </datalist>
  );
}

export function Actor({ of: { actor, actorName } }: { of: { actor: string; actorName?: string | null } }): ReactNode {
  const name = actorName ?? use(KeyNames).get(actor);
  if (name) return <bdi title={actor}>{name}</bdi>;
  return /^(worker:|operator$)/.test(actor) ? actor : <Hash value={actor} />;
}
