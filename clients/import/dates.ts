/** Times as files write them. */
import { strict } from 'chrono-node/en';
import { BadRecord } from './entry.ts';

export type DateOrder = 'dmy' | 'mdy';

/** Says which of a date's first two numbers is its day. */
export type Chooser = (first: number, second: number, separator: string) => DateOrder | undefined;

const DAY = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const NUMERIC_DATE = /^(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})(?!\d)\.?[,T ]*(.*)$/s;
const WEEKDAY = /^\p{L}+\.?,? /u;
const EASTERN_DATE = /^(\d{4}) ?[年년] ?(\d{1,2}) ?[月월] ?(\d{1,2}) ?[日일]/;
const NAMED_MONTH =
  /^(?:[\p{L}-]+\.?,? )?(\d{1,2})\.?(?: de)?[ -](\p{L}+)\.?(?: de)?[ -](\d{4}|\d\d)(?![\d:])[, ]*(.*)$/u;
const ISO =
  /^(\d{4}-\d\d-\d\d)(?: (\d\d?)[:.h](\d\d)(?:[:.](\d\d)(?:[.,](\d+))?)? ?([ap]m)? ?(?:Z|UTC|GMT)? ?(?:([+-])(\d\d?):?(\d\d)?)?)?$/i;
const HALVES = [
  ['am', /a\. ?m\.?|vorm\.|morgens|in the morning|上午|早上|凌晨|午前|오전|ص/i],
  ['pm', /p\. ?m\.?|nachm\.|abends|in the (afternoon|evening)|下午|中午|晚上|午後|오후|م/i],
] as const;
const MONTH_LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'nb', 'pl', 'ru', 'uk', 'tr', 'id'];

/** Milliseconds since 1970, and the writer's minutes east of UTC where the file gives them. */
type Time = { at: number; offset?: number };

/**
 * A file's time in ISO 8601 with its own offset, or undefined where there is none. A time without a zone is UTC, so
 * that a file reads the same on every machine.
 */
export function instant(value: unknown, choose: Chooser = evidentOrder): string | undefined {
  if (value == null) return undefined;
  const text = typeof value === 'string' || typeof value === 'number' ? plain(String(value)) : '?';
  if (text === '' || text === '0') return undefined;
  const { at, offset } = text.length > 80 ? { at: NaN } : timeOf(text, choose);
  const year = new Date(at).getUTCFullYear();
  if (!(year >= 1000 && year <= 9999)) {
    throw new BadRecord(`"${text.slice(0, 64)}" is not a date: write it like 2024-01-31 or 2024-01-31T09:30:00Z`);
  }
  return withOffset(at, offset);
}

/** The order that a date's own numbers show. */
export function evidentOrder(first: number, second: number): DateOrder | undefined {
  return first > 12 || first === second ? 'dmy' : second > 12 ? 'mdy' : undefined;
}

/** An instant as a clock that is `offset` minutes east of UTC shows it. */
export function withOffset(at: number, offset: number = 0): string {
  if (!offset || Math.abs(offset) > 14 * 60) return new Date(at).toISOString();
  const zone = new Date(Math.abs(offset) * 60_000).toISOString().slice(11, 16);
  return new Date(at + offset * 60_000).toISOString().replace('Z', `${offset < 0 ? '-' : '+'}${zone}`);
}

/** The form in which a time goes into an id. */
export function utc(time: string | undefined): string | undefined {
  return time && new Date(time).toISOString();
}

/** Without marks of direction, and with Arabic, Persian and Devanagari digits as 0 to 9. */
export function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replaceAll('،', ',')
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966))
    .trim();
}

function timeOf(text: string, choose: Chooser): Time {
  if (/^\d{8}$/.test(text)) return fromIso(dayOf(text.slice(0, 4), text.slice(4, 6), text.slice(6)));
  if (/^\d+([.,]\d+)?$/.test(text)) return { at: fromNumber(Number(text.replace(',', '.'))) };
  const [day, clock] = yearFirst(text.replace(EASTERN_DATE, '$1-$2-$3 '), choose) ?? [];
  if (day === undefined) return fromWords(text);
  const time = fromIso(`${day} ${plainClock(clock ?? '')}`.trim());
  return Number.isNaN(time.at) && clock ? fromWords(`${day} ${clock}`) : time;
}

/** Five digits are a spreadsheet's count of days; from nine they count seconds since 1970, then their thousandths. */
function fromNumber(count: number): number {
  if (count >= 1e4 && count < 1e5) return SPREADSHEET_EPOCH + Math.round((count * DAY) / 1000) * 1000;
  if (count >= 1e8 && count < 1e11) return Math.round(count * 1000);
  if (count >= 1e15 && count < 1e19) return count / (count < 1e17 ? 1e3 : 1e6);
  return count >= 1e11 ? count : NaN;
}

function dayOf(year: string, month: string, day: string): string {
  const century = year.length === 2 ? (Number(year) < 70 ? '20' : '19') : '';
  return `${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

function yearFirst(text: string, choose: Chooser): [day: string, clock: string] | undefined {
  const [, first = '', separator, second = '', third = '', clock = ''] =
    NUMERIC_DATE.exec(text.replace(WEEKDAY, '')) ?? [];
  if (!separator) {
    const [, day = '', name, year = '', rest = ''] = NAMED_MONTH.exec(text) ?? [];
    const month = name && monthNamed(name);
    return month ? [dayOf(year, String(month), day), rest] : undefined;
  }
  if (first.length === 4) return [dayOf(first, second, third), clock];
  const order = choose(Number(first), Number(second), separator);
  if (!order) throw new BadRecord(`"${text}" may have its day or its month first`);
  return [order === 'mdy' ? dayOf(third, first, second) : dayOf(third, second, first), clock];
}

let months: Map<string, number> | undefined;

function monthNamed(name: string): number | undefined {
  months ??= new Map(
    MONTH_LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).flatMap((month) => {
        const format = new Intl.DateTimeFormat(language, { day: 'numeric', month, timeZone: 'UTC' });
        return Array.from({ length: 12 }, (_, index): [string, number] => {
          const part = format.formatToParts(Date.UTC(2001, index, 15)).find(({ type }) => type === 'month');
          return [part?.value.toLowerCase().replace('.', '') ?? '', index + 1];
        });
      }),
    ),
  );
  return months.get(name.toLowerCase());
}

/** With the half of the day, in whichever language and place it stood, as "am" or "pm" after the numbers. */
function plainClock(clock: string): string {
  const bare = clock.replace(/^(at|um|à|a las|às|kl\.?|klo) | Uhr$/g, '');
  const [half, words] = HALVES.find(([, pattern]) => pattern.test(bare)) ?? [];
  return words ? `${bare.replace(words, '').trim()} ${half}` : bare;
}

function fromIso(text: string): Time {
  const [, day = '', hour = '0', minute = '00', second = '00', fraction = '0', half, sign, hours, minutes = '0'] =
    ISO.exec(text) ?? [];
  // `Date` would carry the 30th of February over into March.
  if (new Date(day).getUTCDate() !== Number(day.slice(8))) return { at: NaN };
  const ofDay = half ? (Number(hour) % 12) + (half.toLowerCase() === 'pm' ? 12 : 0) : Number(hour);
  const offset = sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) : 0;
  const clock = `${String(ofDay).padStart(2, '0')}:${minute}:${second}.${fraction}`;
  return { at: Date.parse(`${day}T${clock}Z`) - offset * 60_000, offset };
}

function fromWords(text: string): Time {
  // Numbers that could stand in either order are never left to the parser's own choice.
  const words = text.replace(/ \([^()]*\)$/, '');
  if (/(?<![\d:./-])\d\d?([./-])\d\d?\1\d{2,4}/.test(words)) return { at: NaN };
  const [found] = strict.parse(words, { instant: new Date(0), timezone: 0 });
  // Digits that were left over are a part of the time that was not understood.
  const start = found && !/\d/.test(words.replace(found.text, '')) ? found.start : undefined;
  if (!start || !start.isCertain('year') || !start.isCertain('month') || !start.isCertain('day')) return { at: NaN };
  const clock = (part: 'hour' | 'minute' | 'second' | 'millisecond' | 'timezoneOffset'): number =>
    start.isCertain(part) ? (start.get(part) ?? 0) : 0;
  const day = Date.UTC(start.get('year') ?? NaN, (start.get('month') ?? NaN) - 1, start.get('day') ?? NaN);
  const offset = clock('timezoneOffset');
  const minutes = clock('hour') * 60 + clock('minute') - offset;
  return { at: day + (minutes * 60 + clock('second')) * 1000 + clock('millisecond'), offset };
}
