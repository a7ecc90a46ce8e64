/** Finds expressions of time, and resolves them on the speaker's own clock. */
import type { Instant } from '../../../base/vocabulary.ts';
import { wordSet } from './function-words.ts';
import { spelt, type Token, type When, wordAt } from './tokens.ts';

/** The moment of speaking, and the minutes by which the speaker's clock is ahead of UTC. */
export interface Clock {
  at: Instant;
  utcOffset?: number | null;
}

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const SEASONS = wordSet('spring summer autumn fall winter christmas easter term semester quarter');
const DAY_PARTS = wordSet('morning afternoon evening night');
const UNITS = wordSet('minute hour day week weekend fortnight month year yr decade');
const VAGUE = wordSet('few couple several some many of');
const DAY = 86_400_000;
const SET_PHRASES = new Map<string, Pick<When, 'role' | 'brief'>>([
  ...[
    'these days',
    'at the moment',
    'at present',
    'right now',
    'as of now',
    'from now on',
    'going forward',
    'for good',
    'by now',
  ].map((words) => [words, { role: 'now', brief: false }] as const),
  ...['all the time', 'at night', 'at times', 'on the side', 'for a living', 'for fun'].map(
    (words) => [words, { role: 'habit', brief: false }] as const,
  ),
  ...['for ages', 'for a while', 'all my life', 'my whole life', 'for years', 'in years', 'in ages'].map(
    (words) => [words, { role: 'for', brief: false }] as const,
  ),
  ['the other day', { role: 'at', brief: true }],
]);

/** Every expression has one of these, or a number, among its first five words. */
const TIME_WORDS = new Set([
  ...MONTHS.flatMap((name) => [name, name.slice(0, 3)]),
  ...[...SET_PHRASES.keys()].map((words) => words.slice(words.lastIndexOf(' ') + 1)),
  ...[WEEKDAYS, SEASONS, DAY_PARTS, UNITS, wordSet('end rest yesterday today tonight tomorrow weekday')].flatMap(
    (words) => [...words],
  ),
]);

interface Found extends Pick<When, 'side' | 'brief'> {
  next: number;
  time: number | null;
  /** The end of the period's next occurrence. */
  until?: number;
  /** Whether it is a time only after a preposition: "in May", but not "May". */
  bare?: boolean;
}

function monthOf(word: string): number {
  return word.length < 3
    ? -1
    : MONTHS.findIndex((name) => name === word || (word.length <= 4 && name.startsWith(word)));
}

export function isCalendarWord(word: string): boolean {
  return MONTHS.includes(word) || WEEKDAYS.includes(word.replace(/s$/, '')) || /^(?:tues?|weds|thurs?|fri)$/.test(word);
}

export function numberOf(word: string): number | null {
  if (/^\d{1,3}$/.test(word)) return Number(word);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : null;
}

function shifted(now: Date, unit: string, count: number): number {
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  if (unit === 'month') return Date.UTC(year, month + count);
  if (unit === 'year' || unit === 'yr') return Date.UTC(year + count, 0);
  if (unit === 'decade') return Date.UTC(year + 10 * count, 0);
  if (unit === 'minute' || unit === 'hour') return now.getTime() + count * (unit === 'hour' ? 3_600_000 : 60_000);
  return Date.UTC(year, month, day + count * (unit === 'day' ? 1 : unit === 'fortnight' ? 14 : 7));
}

/** "two weeks", "a few years": the count is null where it is vague. */
function duration(
  tokens: readonly Token[],
  start: number,
): { next: number; unit: string; count: number | null } | null {
  let at = start + (/^(?:about|around|over|nearly|almost|like|the)$/.test(wordAt(tokens, start)) ? 1 : 0);
  let count = /^an?$/.test(wordAt(tokens, at)) ? 1 : numberOf(wordAt(tokens, at));
  if (count !== null) at += 1;
  for (const limit = at + 2; at < limit && VAGUE.has(wordAt(tokens, at)); at += 1) count = null;
  const unit = wordAt(tokens, at).replace(/s$/, '');
  return UNITS.has(unit) ? { next: at + 1, unit, count } : null;
}

/** "3 March 2021", "March 3rd", "2021-03-03", "2021". Without a year it is the latest that has passed. */
function calendarDate(tokens: readonly Token[], start: number, now: Date): Found | null {
  let at = start + (wordAt(tokens, start) === 'the' ? 1 : 0);
  const iso = /^\d{4}-\d\d-\d\d$/.test(wordAt(tokens, at)) ? Date.parse(wordAt(tokens, at)) : NaN;
  if (!Number.isNaN(iso))
    return { next: at + 1, time: iso, until: iso + DAY, side: iso > +now ? 'future' : 'past', brief: false };
  const take = (pattern: RegExp): number | null =>
    pattern.test(wordAt(tokens, at)) ? parseInt(wordAt(tokens, at++)) : null;
  const dayPattern = /^(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?$/;
  let day = take(dayPattern);
  if (day !== null && wordAt(tokens, at) === 'of') at += 1;
  const month = monthOf(wordAt(tokens, at));
  if (month < 0 && day !== null) return null;
  if (month >= 0) {
    at += 1;
    day ??= take(dayPattern);
    if (/^(?:,|of)$/.test(wordAt(tokens, at)) && /^\d{4}$/.test(wordAt(tokens, at + 1))) at += 1;
  }
  const given = take(/^(?:19|20)\d\d$/);
  if (month < 0 && given === null) return null;
  const inYear = (year: number): number => Date.UTC(year, Math.max(month, 0), day ?? 1);
  const endIn = (year: number): number => (day ? inYear(year) + DAY : Date.UTC(year, month < 0 ? 12 : month + 1));
  const thisYear = now.getUTCFullYear();
  const year = given ?? (inYear(thisYear) > +now ? thisYear - 1 : thisYear);
  const until = given === null && endIn(year) <= +now ? endIn(year + 1) : endIn(year);
  const side = given === null ? 'either' : inYear(year) > +now ? 'future' : 'past';
  return { next: at, time: inYear(year), until, side, brief: false, bare: day === null };
}

function relativeDate(tokens: readonly Token[], start: number, now: Date): Found | null {
  const [word, after] = [wordAt(tokens, start), wordAt(tokens, start + 1)];
  const today = shifted(now, 'day', 0);
  const day = (offset: number, length: number, side: When['side']): Found => {
    const next = start + length + (DAY_PARTS.has(wordAt(tokens, start + length)) ? 1 : 0);
    return { next, time: today + offset * DAY, until: today + (offset + 1) * DAY, side, brief: true };
  };
  const daysSince = (name: string): number => (now.getUTCDay() - WEEKDAYS.indexOf(name) + 7) % 7;
  if (word === 'yesterday') return day(-1, 1, 'past');
  if (word === 'today' || word === 'tonight') return day(0, 1, 'either');
  if (word === 'tomorrow') return day(1, 1, 'future');
  if (word === 'the' && after === 'day' && wordAt(tokens, start + 3) === 'yesterday') return day(-2, 4, 'past');
  if (WEEKDAYS.includes(word)) {
    return { ...day(-daysSince(word), 1, 'either'), until: today + (8 - (daysSince(word) || 7)) * DAY, bare: true };
  }
  const step = ['last', 'this', 'next'].indexOf(word) - 1;
  if (step >= -1) {
    const side = (['past', 'either', 'future'] as const)[step + 1] ?? 'either';
    const next = start + 2;
    if (DAY_PARTS.has(after)) return day(step, 2, side);
    if (WEEKDAYS.includes(after)) return day(step < 0 ? -(daysSince(after) || 7) : 7 - daysSince(after), 2, side);
    const monday = today + (7 - daysSince('monday') + 7 * step) * DAY;
    if (after === 'weekend') return { ...day(step < 0 ? -now.getUTCDay() - 1 : 0, 2, side), until: monday };
    if (UNITS.has(after)) {
      return {
        next,
        time: shifted(now, after, step),
        until: after === 'week' ? monday : shifted(now, after, step + 1),
        side,
        brief: after === 'week',
      };
    }
    // Which months a season has depends on where the speaker is.
    if (SEASONS.has(after)) return { next, time: null, side, brief: false };
    const date = monthOf(after) >= 0 ? calendarDate(tokens, start + 1, now) : null;
    const sameMonth = step < 0 && monthOf(after) === now.getUTCMonth();
    if (date) return { ...date, time: sameMonth ? shifted(now, 'month', -12) : date.time, side, bare: false };
  }
  const span = duration(tokens, start);
  if (!span || !/^(?:ago|back)$/.test(wordAt(tokens, span.next))) return null;
  const time = span.count === null ? null : shifted(now, span.unit, -span.count);
  return { next: span.next + 1, time, side: 'past', brief: /^(?:minute|hour|day)$/.test(span.unit) };
}

/** "the end of the month", "the end of March", "the rest of the week", "the 15th". */
function periodEnd(tokens: readonly Token[], start: number, now: Date): Found | null {
  const at = start + (wordAt(tokens, start) === 'the' ? 1 : 0);
  const day = /^(\d\d?)(?:st|nd|rd|th)$/.exec(wordAt(tokens, at))?.[1];
  if (day) {
    const until = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + (+day < now.getUTCDate() ? 1 : 0), +day + 1);
    return { next: at + 1, time: null, until, side: 'either', brief: true };
  }
  const part = /^(?:end|rest) of$/.test(spelt(tokens.slice(at, at + 2)));
  const from = part ? at + 2 : start;
  const unit = wordAt(tokens, from + 1);
  if (wordAt(tokens, from) === 'the' && UNITS.has(unit)) {
    const found = relativeDate([{ ...tokens[from]!, word: 'this' }, tokens[from + 1]!], 0, now);
    return found && { ...found, next: from + 2 };
  }
  if (part && UNITS.has(wordAt(tokens, from))) {
    const found = relativeDate([{ ...tokens[from]!, word: 'this' }, tokens[from]!], 0, now);
    return found && { ...found, next: from + 1 };
  }
  return part ? (relativeDate(tokens, from, now) ?? calendarDate(tokens, from, now)) : null;
}

function instant(time: number | null | undefined): Instant | null {
  return time == null ? null : new Date(time).toISOString();
}

/** The end of the day on which a stretch of time that starts now is over. */
function endAfter(now: Date, { unit, count }: { unit: string; count: number | null }): Instant | null {
  if (count === null) return null;
  const months = { month: 1, year: 12, yr: 12, decade: 120 }[unit];
  if (months) return instant(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + months * count, now.getUTCDate() + 1));
  return instant(shifted(now, unit, count) + (/^(?:minute|hour)$/.test(unit) ? 0 : DAY));
}

function expression(tokens: readonly Token[], start: number, now: Date): [When, number] | null {
  const [word, after] = [wordAt(tokens, start), wordAt(tokens, start + 1)];
  const undated = { date: null, side: 'either', brief: false } as const;
  for (const length of [2, 3]) {
    const set = SET_PHRASES.get(spelt(tokens.slice(start, start + length)));
    if (set) return [{ ...undated, ...set }, start + length];
  }
  const recurring = (name: string): boolean =>
    WEEKDAYS.includes(name) || DAY_PARTS.has(name) || UNITS.has(name) || SEASONS.has(name) || name === 'weekday';
  if (
    /^(?:every|each|most|on|at)$/.test(word) &&
    recurring(after.replace(/s$/, '')) &&
    (word.length > 2 || after.endsWith('s'))
  ) {
    return [{ ...undated, role: 'habit' }, start + (DAY_PARTS.has(wordAt(tokens, start + 2)) ? 3 : 2)];
  }
  const season = word === 'for' && after === 'the' && SEASONS.has(wordAt(tokens, start + 2));
  if (season || (word === 'for' && after === 'now'))
    return [{ ...undated, role: 'for', brief: true }, start + (season ? 3 : 2)];
  const coming =
    word === 'for' && /^(?:the (?:next|coming)|another)\b/.exec(spelt(tokens.slice(start + 1, start + 3)))?.[0];
  const span =
    word === 'for' || word === 'in' ? duration(tokens, start + 1 + (coming ? coming.split(' ').length : 0)) : null;
  if (span && (word === 'for' || span.count !== null) && (after !== 'the' || coming || span.count !== null)) {
    const brief = !/^(?:month|year|yr|decade)$/.test(span.unit);
    if (word === 'in') return [{ role: 'at', date: null, side: 'future', brief }, span.next];
    const one = coming && span.count === null && wordAt(tokens, span.next - 1) === span.unit;
    const limit = endAfter(now, one ? { ...span, count: 1 } : span);
    if (coming) return [{ ...undated, role: 'for', brief, limit, only: true }, span.next];
    const date = span.count === null ? null : instant(shifted(now, span.unit, -span.count));
    return [{ role: 'for', date, side: 'either', brief, limit }, span.next];
  }
  const spell = word === 'for' ? (periodEnd(tokens, start + 1, now) ?? relativeDate(tokens, start + 1, now)) : null;
  if (spell?.side === 'either' && !spell.bare && spell.time !== null) {
    const only = /^(?:rest|today|tonight)$/.test(after === 'the' ? wordAt(tokens, start + 2) : after);
    return [{ ...undated, role: 'for', brief: spell.brief, limit: instant(spell.until), only }, spell.next];
  }
  const ends = /^(?:until|till?|through|thru|to)$/.test(word);
  const led = ends || /^(?:in|on|since|from|during|starting)$/.test(word);
  const at = start + (led ? 1 : 0) + (/^(?:early|late|mid)$/.test(led ? after : '') ? 1 : 0);
  const found =
    relativeDate(tokens, at, now) ?? calendarDate(tokens, at, now) ?? (ends ? periodEnd(tokens, at, now) : null);
  if (!found || (found.bare && !led)) return null;
  const { side, brief, next } = found;
  if (word === 'to' && !tokens[start - 1]?.when) return null;
  // "from Monday to Friday" comes round every week.
  if (ends && WEEKDAYS.includes(wordAt(tokens, start - 1))) return [{ ...undated, role: 'habit' }, next];
  if (ends) {
    return [{ role: 'until', date: instant(side === 'past' ? found.time : found.until), side, brief }, next];
  }
  return [
    {
      role: word === 'since' ? 'since' : 'at',
      date: instant(found.time),
      end: side === 'past' ? instant(found.until) : null,
      limit: side !== 'past' && !found.bare ? instant(found.until) : null,
      side,
      brief,
    },
    next,
  ];
}

/** Sets `when` on every token of each expression. */
export function markTimes(tokens: readonly Token[], { at, utcOffset }: Clock): void {
  // Dates are worked out as if the speaker's clock were UTC, and then set back.
  const ahead = (utcOffset ?? 0) * 60_000;
  const now = new Date(Date.parse(at) + ahead);
  if (Number.isNaN(+now)) return;
  const isTimeWord = tokens.map(
    ({ word, type }) => type === 'number' || TIME_WORDS.has(word) || TIME_WORDS.has(word.slice(0, -1)),
  );
  for (let index = 0; index < tokens.length;) {
    const near =
      isTimeWord[index] ||
      isTimeWord[index + 1] ||
      isTimeWord[index + 2] ||
      isTimeWord[index + 3] ||
      isTimeWord[index + 4];
    const [when, next] = (near ? expression(tokens, index, now) : null) ?? [null, index + 1];
    if (when) {
      for (const field of ['date', 'end', 'limit'] as const) when[field] &&= instant(Date.parse(when[field]) - ahead);
      when.only ||= /^(?:only|just)$/.test(wordAt(tokens, index - 1)) || wordAt(tokens, next) === 'only';
      for (const token of tokens.slice(index, next)) token.when = when;
    }
    index = next;
  }
}
