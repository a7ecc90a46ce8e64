import { useState } from 'react';

/** State that lasts as long as the tab, so that leaving a page or reloading it loses nothing. Not for memory's words. */
export function useKept<Value>(name: string, given?: Value): [Value | undefined, (value: Value | undefined) => void] {
  const item = `memtrail.${name}`;
  const keep = (value: Value | undefined): Value | undefined => {
    if (value === undefined) sessionStorage.removeItem(item);
    else sessionStorage.setItem(item, JSON.stringify(value));
    return value;
  };
  const [value, setValue] = useState(() =>
    keep(given ?? (JSON.parse(sessionStorage.getItem(item) ?? 'null') as Value | null) ?? undefined),
  );
  return [value, (next) => setValue(keep(next))];
}
