/** A speaker's clock: the offset that a time was given with, or that of their space's time zone. */
import { Refusal } from './errors.ts';
import type { Instant } from './vocabulary.ts';

/** The minutes by which "…+05:30" is ahead of UTC. "Z" is how programs write any time, so it says nothing: null. */
export function offsetOf(time: string): number | null {
  const [, sign, hours, minutes] = /([+-])(\d\d):(\d\d)$/.exec(time) ?? [];
  return sign ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) || 0 : null;
}

/** The minutes by which a zone's clocks are ahead of UTC at a moment. */
export function offsetIn(timeZone: string, at: Instant): number {
  return offsetOf(clockOf(timeZone).format(new Date(at))) ?? 0;
}

const clocks = new Map<string, Intl.DateTimeFormat>();

function clockOf(timeZone: string): Intl.DateTimeFormat {
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  clocks.set(timeZone, clock);
  return clock;
}

/** A zone's name as the time zone database spells it. */
export function timeZoneNamed(name: string): string {
  try {
    const known = new Intl.DateTimeFormat('en', { timeZone: name.trim() }).resolvedOptions().timeZone;
    // Intl answers some zones by their former names.
    return known.toLowerCase() === name.trim().toLowerCase() ? known : name.trim();
  } catch {
    throw new Refusal('BAD_USER_INPUT', 'There is no such time zone. Give its IANA name, such as "Europe/Lisbon".');
  }
}
