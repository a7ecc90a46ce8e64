import { strict } from 'chrono-node/en';
import { BadRecord, type ReadOptions } from './entry.ts';

const DAY = 86_400_000;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const NUMERIC_DATE = /^(\d{1,4})([./-]) ?(\d{1,2})\2 ?(\d{1,4})(?!\d)[,T ]*(.*)$/s;
const ISO = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?)?$/i;

/**
 * A file's time as an ISO instant, or undefined where there is none. A time without a zone is UTC, so that a file
 * reads the same on every machine. A date that could be either of two stops the file, rather than be guessed.
 */
export function instant(value: unknown, order?: ReadOptions['dateOrder']): string | undefined {
  if (value == null) return undefined;
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).normalize('NFKC').trim() : '?';
  if (text === '' || text === '0') return undefined;
  const time = new Date(text.length > 64 ? NaN : millisecondsOf(text, order));
  if (!(time.getUTCFullYear() >= 1000 && time.getUTCFullYear() <= 9999)) {
    throw new BadRecord(`"${text.slice(0, 64)}" is not a date: write it like 2024-01-31 or 2024-01-31T09:30:00Z`);
  }
  return time.toISOString();
}

function millisecondsOf(text: string, order: ReadOptions['dateOrder']): number {
  if (/^\d{8}$/.test(text)) return fromText(`${text.slice(0, 4)}-${text.slice(4, 6)}-${text.slice(6)}`);
  if (/^\d+([.,]\d+)?$/.test(text)) return fromNumber(Number(text.replace(',', '.')));
  return fromText(yearFirst(text, order));
}

function fromText(text: string): number {
  const [, day, clock = '00:00', hours = '+00', minutes = '00'] = ISO.exec(text) ?? [];
  if (day === undefined) return fromWords(text);
  // `Date` would carry the 30th of February over into March.
  return new Date(day).getUTCDate() === Number(day.slice(8)) ? Date.parse(`${day}T${clock}${hours}:${minutes}`) : NaN;
}

/** Five digits are a spreadsheet's count of days; from nine they count seconds, then milliseconds, since 1970. */
function fromNumber(count: number): number {
  if (count >= 1e4 && count < 1e5) return SPREADSHEET_EPOCH + Math.round((count * DAY) / 1000) * 1000;
  if (count >= 1e8 && count < 1e11) return Math.round(count * 1000);
  return count >= 1e11 ? count : NaN;
}

function yearFirst(text: string, order: ReadOptions['dateOrder']): string {
  const [, first = '', separator, second = '', third = '', time = ''] = NUMERIC_DATE.exec(text) ?? [];
  if (!separator) return text;
  const write = (year: string, month: string, day: string): string =>
    `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')} ${time}`.trim();
  if (first.length === 4) return write(first, second, third);

  const plain = Number(first) > 12 || separator === '.' ? 'dmy' : Number(second) > 12 ? 'mdy' : undefined;
  const chosen = order ?? plain;
  if (!chosen && Number(first) !== Number(second)) {
    throw new Error(`"${text}" may have its day or its month first: pass --date-order dmy or --date-order mdy`);
  }
  const year = third.length === 2 ? `${Number(third) < 70 ? 20 : 19}${third}` : third;
  return chosen === 'mdy' ? write(year, first, second) : write(year, second, first);
}

function fromWords(text: string): number {
  const [found] = strict.parse(text, { instant: new Date(0), timezone: 0 });
  // Digits that were left over are a part of the time that was not understood.
  const start = found && !/\d/.test(text.replace(found.text, '')) ? found.start : undefined;
  if (!start || !start.isCertain('year') || !start.isCertain('month') || !start.isCertain('day')) return NaN;
  const clock = (part: 'hour' | 'minute' | 'second' | 'millisecond' | 'timezoneOffset'): number =>
    start.isCertain(part) ? (start.get(part) ?? 0) : 0;
  const day = Date.UTC(start.get('year') ?? NaN, (start.get('month') ?? NaN) - 1, start.get('day') ?? NaN);
  const minutes = clock('hour') * 60 + clock('minute') - clock('timezoneOffset');
  return day + (minutes * 60 + clock('second')) * 1000 + clock('millisecond');
}
