const NUMBER = new Intl.NumberFormat();
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

export const formatNumber = (value: number): string => NUMBER.format(value);

export const formatDay = (at: string | number): string => DAY.format(new Date(at));

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${value === 1 ? one : many}`;
}

/** `RELEASE_GATE`, `storeFiles` and `memory.saved` as a person would write them. */
export function words(name: string): string {
  const text = name.replaceAll(/[_.-]|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function duration(milliseconds: number | null): string {
  if (milliseconds === null) return '–';
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  if (milliseconds < 120_000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return milliseconds < 7_200_000
    ? `${Math.round(milliseconds / 60_000)} min`
    : `${Math.round(milliseconds / 3_600_000)} h`;
}

/** When a date field's day, or one some days later, begins on the viewer's clock. Null for anything but a day. */
export function dayStart(day: string, later = 0): string | null {
  const start = new Date(`${day}T00:00`);
  start.setDate(start.getDate() + later);
  return /^\d{4}-\d\d-\d\d$/.test(day) ? start.toJSON() : null;
}

/** A moment's day on the viewer's clock, as a date field takes it. */
export function dayOf(at: string | number): string {
  const date = new Date(at);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function shorten(text: string, length: number): string {
  return text.length > length
    ? `${text
        .slice(0, length - 1)
        .trimEnd()
        .toWellFormed()}…`
    : text;
}
