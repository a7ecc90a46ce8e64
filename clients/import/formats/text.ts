import { parse } from 'yaml';
import { dateIfAny, dateInName, idOf, parts } from '../documents.ts';
import { clean, isFields, keyword, label, type Entry, type Fields } from '../entry.ts';
import { nameParts } from '../files.ts';
import type { Reading } from '../reading.ts';

const CREATED = ['created', 'createdat', 'creationdate', 'datecreated', 'createddate', 'published', 'pubdate', 'day'];

interface About {
  title: string | undefined;
  at: string | undefined;
  metadata: Fields | undefined;
  byName: boolean;
}

/**
 * A Markdown or text file as a document, or as several where it is very long. A journal that has no date of its own is
 * a document for each heading that is a date.
 */
export async function* readText(text: AsyncIterable<string>, reading: Reading): AsyncGenerator<Entry> {
  let about: About | undefined;
  let count = 0;
  const journal: Journal = { level: 0, fenced: false };
  for await (const part of parts(text)) {
    let body = clean(part);
    if (!about) {
      const [matter, rest] = frontMatter(body);
      [about, body] = [describe(matter, rest, reading), rest];
      if (about.at === undefined && label(matter.date ?? matter.created)) {
        const text = `The date in the front matter of ${reading.file.name} was not understood. Write it like 2024-01-31.`;
        yield { type: 'notice', where: '', text };
      }
    }
    const { title, metadata, byName } = about;
    for (const [text, at] of about.at ? [[body, about.at] as const] : days(body, journal, reading)) {
      if (text === '') continue;
      const input = { text, title, at, metadata, externalId: idOf(text, at, byName, reading) };
      yield { type: 'document', where: ++count > 1 ? `part ${count}` : '', input };
    }
  }
}

function describe(matter: Fields, text: string, reading: Reading): About {
  const fields = new Map(Object.entries(matter).map(([name, value]) => [keyword(name), value]));
  // Obsidian and Logseq link a date to its day's note. Without front matter, a line near the top may give it.
  const dateOf = (value: unknown): string | undefined =>
    dateIfAny(String(value ?? '').replace(/[[\]"'*]/g, ''), reading);
  const stated = dateOf(
    fields.get('date') ?? /^[*-]* ?date\** ?(?:::?|=)(.+)$/im.exec(text.split('\n', 6).join('\n'))?.[1],
  );
  const byName = stated ? undefined : dateInName(reading);
  const at = stated ?? byName ?? CREATED.map((name) => dateOf(fields.get(name))).find(Boolean);

  const heading = /^# +(.+)/.exec(text)?.[1];
  const title = label(fields.get('title')) ?? label(at || !dayIn(heading, reading) ? heading : '');
  const isPlain = (value: unknown): boolean => value !== null && typeof value !== 'object';
  const others = Object.entries(matter).filter(
    ([name, value]) => !['title', 'date'].includes(keyword(name)) && [value].flat().every(isPlain),
  );
  return {
    title: title ?? label(nameParts(reading.file.name).stem),
    at,
    metadata: others.length > 0 ? Object.fromEntries(others) : undefined,
    byName: byName !== undefined && !('created' in matter),
  };
}

/** Where reading has come to: under which dated heading, of which level, and whether inside code. */
type Journal = { at?: string; level: number; fenced: boolean };

function* days(text: string, journal: Journal, reading: Reading): Generator<readonly [string, string | undefined]> {
  let start = 0;
  for (const { 1: marks, 2: words, index } of text.matchAll(/^(?:```|(#{1,6}) +(.+))/gm)) {
    if (!marks) journal.fenced = !journal.fenced;
    if (!marks || journal.fenced) continue;
    const at = dayIn(words, reading);
    if (!at && !(journal.at && marks.length <= journal.level)) continue;
    const section = text.slice(start, index).trim();
    // Headings with nothing under them yet go with the day that follows.
    if (/^[^#\n]/m.test(section)) {
      yield [section, journal.at];
      start = index;
    }
    Object.assign(journal, { at, level: marks.length });
  }
  yield [text.slice(start), journal.at];
}

/** The date that a heading is, or begins with. */
function dayIn(heading: string | undefined, reading: Reading): string | undefined {
  const [words = ''] = heading?.replace(/[[\]*]/g, '').split(/ [-–—|] |: /) ?? [];
  const isDay =
    /^(?:\p{L}+\.?,? ){0,2}\d/u.test(words) && /\d{4}|\d\/\d+\/\d/.test(words) && !/^[\d.]{1,8}$/.test(words);
  return isDay && !/^\d+$/.test(words)
    ? dateIfAny(words.replace(/(?<=\d{4}-\d\d-\d\d),? \p{L}+$/u, ''), reading)
    : undefined;
}

/** A block between rules that is not a YAML mapping is part of the text. */
export function frontMatter(text: string): [Fields, string] {
  const end = text.startsWith('---\n') ? text.slice(0, 10_000).indexOf('\n---\n') : -1;
  if (end < 0) return [{}, text];
  try {
    const matter: unknown = parse(text.slice(4, end), { logLevel: 'error' });
    return isFields(matter) ? [matter, text.slice(end + 5).trim()] : [{}, text];
  } catch {
    return [{}, text];
  }
}
