import * as chrono from 'chrono-node/en';
import type { Instant } from '../base/vocabulary.ts';
import { offsetIn } from '../base/zones.ts';

/** From one moment up to another, in milliseconds. */
export interface Period {
  from: number;
  to: number;
}

export const DAY = 86_400_000;
/** A month or day without a year may be of any of the last few years. */
const YEARS_BACK = 5;
const SEASONS = ['spring', 'summer', 'autumn', 'winter'];
const MENTIONS_TIME =
  /\d|day|night|week|month|year|morning|evening|tomorrow|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|autumn|fall|winter)/i;

/** The periods that a question may mean, latest first, and the question without the words that named them. */
export function readPeriods(text: string, at: Instant, timeZone?: string | null): { periods: Period[]; rest: string } {
  if (!MENTIONS_TIME.test(text)) return { periods: [], rest: text };
  // All below counts in UTC, on a clock that is set to the zone's time.
  const ahead = timeZone ? offsetIn(timeZone, at) * 60_000 : 0;
  const now = new Date(Date.parse(at) + ahead);
  const found = [...seasons(text, now), ...dates(text, now)];
  if (found.length === 0) found.push(...years(text));
  const periods = found.flatMap(({ index, periods }) =>
    periods.map((period) => opened(period, text.slice(0, index), now)),
  );
  const rest = found.reduce((left, { words }) => left.replace(words, ' '), text);
  return {
    periods: periods.slice(0, 2 * YEARS_BACK).map(({ from, to }) => ({ from: from - ahead, to: to - ahead })),
    rest,
  };
}

interface Named {
  words: string;
  index: number;
  periods: Period[];
}

/** "Since May" and "before May" reach past May. "The week before May" stays near it. */
function opened(period: Period, lead: string, now: Date): Period {
  const word = /(?:(\w+) )?\b(before|until|since|after) $/i.exec(lead.slice(-30));
  if (!word) return period;
  const reach = /day|night|week/i.test(word[1] ?? '') ? 7 * DAY : null;
  return /before|until/i.test(word[2]!)
    ? { from: reach ? period.from - reach : 0, to: reach ? period.to : period.from }
    : { from: period.from, to: reach ? period.to + reach : Math.max(period.to, now.getTime()) };
}

function eachYear(now: Date, inYear: (year: number) => Period): Period[] {
  const recent = Array.from({ length: YEARS_BACK + 1 }, (_, back) => inYear(now.getUTCFullYear() - back));
  return recent.filter(({ from }) => from <= now.getTime());
}

function months(year: number, month: number, count: number): Period {
  return { from: Date.UTC(year, month), to: Date.UTC(year, month + count) };
}

function years(text: string): Named[] {
  return [...text.matchAll(/(?<=\b(?:in|during|of|since|before|after|until|from) )(?:19|20)\d\d\b/gi)].map((year) => ({
    words: year[0],
    index: year.index,
    periods: [months(Number(year[0]), 0, 12)],
  }));
}

/** As in the northern hemisphere. */
function seasons(text: string, now: Date): Named[] {
  const pattern =
    /\b(last|this|past|in|during|over|of)(?: the)? (spring|summer|autumn|fall|winter)\b(?:,? (?:of )?(\d{4}))?/gi;
  return [...text.matchAll(pattern)].map((match) => {
    const [words, which, season, year] = match;
    const first = 2 + 3 * SEASONS.indexOf(season!.toLowerCase().replace('fall', 'autumn'));
    const recent = eachYear(now, (other) => months(other, first, 3));
    const latest = /last/i.test(which!) ? recent.filter(({ to }) => to <= now.getTime()) : recent;
    const periods = year
      ? [months(Number(year), first, 3)]
      : /last|this|past/i.test(which!)
        ? latest.slice(0, 1)
        : recent;
    return { words, index: match.index, periods };
  });
}

function dates(text: string, now: Date): Named[] {
  // Chrono would read "the week before 3 May" as one day, and "the last week of May" as last week.
  const plain = text.replace(
    /\b(?:(?:first|second|third|last|past) )?(?:day|week|weekend|month|morning|afternoon|evening|night)s? (?=before|after|of)\w+/gi,
    (words) => '_'.repeat(words.length),
  );
  return chrono
    .parse(plain, { instant: now, timezone: 0 })
    .map((result) => ({ words: result.text, index: result.index, periods: periodsOf(result, now) }))
    .filter(({ periods }) => periods.length > 0);
}

function periodsOf({ text, start, end }: chrono.ParsedResult, now: Date): Period[] {
  const [year, month, day] = [start.get('year')!, start.get('month')! - 1, start.get('day')!];
  const days = (first: number, count: number, inYear = year): Period => ({
    from: Date.UTC(inYear, month, day + first),
    to: Date.UTC(inYear, month, day + first + count),
  });
  const unit = /\b(day|week|month|year)s?\b/i.exec(text)?.[1]?.toLowerCase();
  // "Now" asks for what holds, "sat" is a verb, and "for two weeks" is no date.
  if (/^(?:now|sat|sun|wed|mar|march(?<!March)|may(?<!May))$/.test(text) || /^(?:now$|for |within )/i.test(text))
    return [];
  if (unit && /^(?:in|after)\b/i.test(text)) return [];
  if (unit && /past|last \w+ \w+s\b/i.test(text)) return [{ from: days(0, 1).from, to: now.getTime() + 1 }];
  if (unit === 'year') return [months(year, 0, 12)];
  if (unit === 'month') return [/ago/i.test(text) ? days(-10, 21) : months(year, month, 1)];
  if (unit === 'week')
    return [/ago/i.test(text) ? days(-3, 7) : days(-((new Date(days(0, 1).from).getUTCDay() + 6) % 7), 7)];
  if (/weekend/i.test(text)) return [days(days(0, 1).from > now.getTime() ? -8 : -1, 3)];
  if (start.isCertain('weekday') && !start.isCertain('day')) return [days(days(0, 1).from > now.getTime() ? -7 : 0, 1)];
  if (!start.isCertain('month')) return [];

  const inYear = (other: number): Period => {
    const last = end ?? start;
    const [lastYear, lastMonth] = [other + last.get('year')! - year, last.get('month')! - 1];
    return {
      from: Date.UTC(other, month, start.isCertain('day') ? day : 1),
      to: last.isCertain('day')
        ? Date.UTC(lastYear, lastMonth, last.get('day')! + 1)
        : Date.UTC(lastYear, lastMonth + 1),
    };
  };
  return start.isCertain('year') ? [inYear(year)] : eachYear(now, inYear);
}
