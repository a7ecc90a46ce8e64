import { badInput } from './ask.ts';

const DAY_MS = 86_400_000;
const ISO = /^\d{4}-\d\d-\d\d(?<time>[T ]\d\d:\d\d[\d:.]*)?(?<offset>Z|[+-]\d\d:?\d\d)?$/;

/** Unix seconds, a moment or a whole day, from its first millisecond to the one after it. Without an offset, UTC. */
export function instantOf(field: string, value: unknown): { start: string; end: string } {
  const written = ISO.exec(String(value))?.groups;
  const text = String(value) + (written?.time && !written.offset ? 'Z' : '');
  const start = new Date(typeof value === 'number' ? value * 1000 : written ? text : NaN);
  if (!(start.getUTCFullYear() < 9999)) {
    throw badInput(`\`${field}\` takes Unix seconds, or a date such as 2026-03-01 or 2026-03-01T09:30:00Z.`);
  }
  const end = new Date(start.getTime() + (written && !written.time ? DAY_MS : 1));
  return { start: start.toISOString(), end: end.toISOString() };
}
