import { basename, extname } from 'node:path';
import { parse } from 'yaml';
import { instant } from '../dates.ts';
import { attempt, clean, digest, isFields, label, type Entry, type Fields, type ReadOptions } from '../entry.ts';

const PART = 100_000;

/** A Markdown or text file as a document, or as several where it is very long. */
export async function* readText(
  text: AsyncIterable<string>,
  name: string,
  options: ReadOptions,
): AsyncGenerator<Entry> {
  let about: { title: string | undefined; date: unknown } | undefined;
  let count = 0;
  for await (const part of parts(text)) {
    let body = clean(part);
    if (!about) {
      const [matter, rest] = frontMatter(body);
      const title = label(matter.title) ?? label(/^# +(.+)/.exec(rest)?.[1]) ?? label(basename(name, extname(name)));
      [about, body] = [{ title, date: matter.date ?? matter.created }, rest];
    }
    const { title, date } = about;
    const where = ++count > 1 ? `part ${count}` : '';
    if (body === '') continue;
    yield* attempt(where, () => {
      const input = { text: body, title, at: instant(date, options.dateOrder), externalId: digest(body) };
      return [{ type: 'document', where, input }];
    });
  }
}

async function* parts(text: AsyncIterable<string>): AsyncGenerator<string> {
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
  const head = text.slice(0, limit);
  const end = ['\n\n', '\n', ' '].map((gap) => head.lastIndexOf(gap)).find((index) => index > limit / 2);
  return end ?? (/[\uD800-\uDBFF]/.test(head.at(-1) ?? '') ? limit - 1 : limit);
}

/** A block between rules that is not a YAML mapping is part of the text. */
function frontMatter(text: string): [Fields, string] {
  const end = text.startsWith('---\n') ? text.slice(0, 10_000).indexOf('\n---\n') : -1;
  if (end < 0) return [{}, text];
  try {
    const matter: unknown = parse(text.slice(4, end), { logLevel: 'error' });
    return isFields(matter) ? [matter, text.slice(end + 5).trim()] : [{}, text];
  } catch {
    return [{}, text];
  }
}
