/** What documents of every format share: a date from the file's name, an id, and parts that the API takes. */
import type { DocumentInput } from '../sdk/index.ts';
import { BadRecord, clean, digest, type Entry } from './entry.ts';
import { nameParts } from './files.ts';
import type { Reading } from './reading.ts';

const PART = 100_000;
const MOST_REMEMBERED = 200_000;

/** A date as people put it in a name: year first, with the month's name, or year last. */
const IN_A_NAME = [
  /(?<!\d)((?:19|20)\d\d)([-_. ]?)(\d\d)\2(\d\d)(?!\d)/,
  /(?<!\d)(?:\d\d?(?:st|nd|rd|th|\.)?[ -]\p{L}{3,}\.?|(?<!\p{L})\p{L}{3,}\.? \d\d?(?:st|nd|rd|th)?),?[ -](?:19|20)\d\d(?!\d)/u,
  /(?<![\d.])\d\d?([-.])\d\d?\1(?:19|20)\d\d(?!\d)|(?<!\d)(?:19|20)\d\d([-.])\d\d?\2\d\d?(?!\d)|\d{4}年\d\d?月\d\d?日/,
] as const;

/** The day that a file's name gives, or its folders, as in 2025/02/03.md. */
export function dateInName(reading: Reading): string | undefined {
  const { folder, stem } = nameParts(reading.file.name);
  const [, year, , month, day] =
    IN_A_NAME[0].exec(stem) ?? /(?<!\d)((?:19|20)\d\d)([/-])(\d\d)(?:[ _-]\p{L}+)?\/(\d\d)$/u.exec(folder + stem) ?? [];
  const spaced = stem.replaceAll('_', '-');
  const written = year ? `${year}-${month}-${day}` : (IN_A_NAME[1].exec(spaced) ?? IN_A_NAME[2].exec(spaced))?.[0];
  return dateIfAny(written, reading);
}

/** For what only may be a date. One person writes a folder's dates, so they settle each other's order. */
export function dateIfAny(value: unknown, { survey, folder }: Reading): string | undefined {
  survey.evidence = folder.evidence;
  try {
    return survey.date(value, '');
  } catch (error) {
    if (error instanceof BadRecord) return undefined;
    throw error;
  }
}

/** The same words on another day are another document, whether its name dates it or it only follows the first. */
export function idOf(text: string, at: string | undefined, byName: boolean, { survey, folder }: Reading): string {
  if (byName) return digest(text, at);
  const [id, { firstDates }] = [digest(text), folder];
  if (survey.done && !firstDates.has(id) && firstDates.size < MOST_REMEMBERED) firstDates.set(id, at);
  return at && firstDates.has(id) && firstDates.get(id) !== at ? digest(text, at) : id;
}

/** A text as one document, or as several where it is very long. */
export function* documents(where: string, whole: string, about: Omit<DocumentInput, 'text'>): Generator<Entry> {
  for (let rest = clean(whole); rest !== '';) {
    const text = rest.slice(0, breakBefore(rest, PART)).trimEnd();
    yield { type: 'document', where, input: { text, ...about, externalId: digest(about.externalId, text) } };
    rest = rest.slice(text.length).trimStart();
  }
}

/** A stream of text, cut into the parts that `documents` would make. */
export async function* parts(text: AsyncIterable<string>): AsyncGenerator<string> {
  let held = '';
  for await (const chunk of text) {
    held += chunk;
    while (held.length > PART) {
      const end = breakBefore(held, PART);
      yield held.slice(0, end);
      held = held.slice(end);
    }
  }
  yield held;
}

/** Where to cut a text to at most `limit` characters: at a paragraph, line or word if one ends in the later half. */
export function breakBefore(text: string, limit: number): number {
  if (text.length <= limit) return text.length;
  const head = text.slice(0, limit);
  const end = ['\n\n', '\n', ' '].map((gap) => head.lastIndexOf(gap)).find((index) => index > limit / 2);
  return end ?? (/[\uD800-\uDBFF]/.test(head.at(-1) ?? '') ? limit - 1 : limit);
}

/** Rows as a Markdown table, under the first of them. */
export function markdownTable(rows: string[][]): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const cell = (text: string = ''): string => text.replace(/\s+/g, ' ').trim().replaceAll('|', '\\|');
  const line = (row: string[]): string =>
    `|${Array.from({ length: width }, (_, at) => ` ${cell(row[at])} |`.replace('  ', ' ')).join('')}`;
  const [header = [], ...body] = rows;
  return [line(header), `|${' --- |'.repeat(width)}`, ...body.map(line)].join('\n');
}
