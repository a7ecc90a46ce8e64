/** WhatsApp's "Export chat": a line for each message, under a date and time in the phone's own language. */
import { LRUCache } from 'lru-cache';
import { plain } from '../dates.ts';
import { attempt, BadFile, BadRecord, clean, digest, label, message, skipped, type Entry } from '../entry.ts';
import { decode, lines, peek } from '../files.ts';
import type { Reading } from '../reading.ts';

const GAP = String.raw`[\s\p{Cf},،]`;
const DATE = String.raw`\p{Nd}{1,4}\p{Cf}?[./-] ?\p{Nd}{1,2}\p{Cf}?[./-] ?\p{Nd}{1,4}\.?`;
const WORDS = String.raw`[\p{L}\p{M}.\s\p{Cf}]{0,18}?`;
const clock = (seconds: string): string =>
  String.raw`${WORDS}\p{Nd}{1,2}[:.]\p{Nd}{2}(?:[:.]\p{Nd}{2})${seconds}${WORDS}`;

/** How a message's line begins: on an iPhone, on Android, on early iPhones, and copied from the desktop app. */
const STYLES = [
  String.raw`\[(?<date>${DATE})${GAP}+(?<time>${clock('?')})\]`,
  String.raw`(?<date>${DATE})${GAP}+(?<time>${clock('{0}')})\s[-–]`,
  String.raw`(?<date>\d\d?[./]\d\d?[./]\d{2,4})${GAP}+(?<time>${clock('{1}')}):`,
  String.raw`\[(?<time>${clock('?')})${GAP}+(?<date>${DATE})\]`,
].map((start) => new RegExp(String.raw`^[\s\p{Cf}]{0,8}${start}\s`, 'u'));

/** A line of some other chat's log: a time, and soon after it a name. */
const STAMPED =
  /^\W{0,2}(?:[\w,. /-]{0,24}\d{4}|\d\d?[./]\d\d?[./]\d\d)[^\n]{0,12}\d:\d\d[^\n:]{0,12}(?::\d\d[^\n:]{0,12})?\p{L}[^\n:]{0,40}[:>] /u;

/** On Android nothing but its words marks what the app itself wrote in a person's line. */
const OF_THE_APP =
  /^(<[^<>\n]+>|null|This message was deleted\.?|You deleted this message\.?|Missed (voice|video) call|(image|video|audio|sticker|GIF|document) omitted|Waiting for this message)$/;
const ATTACHED =
  /^\u200E?[^\n]{1,200}\.\w{2,5} \((?:file attached|[^()\n]*(?:angehängt|adjunto|joint|allegato|anexado|bijgevoegd))\)(\n|$)/;
const MAX_MESSAGE = 8_000_000;

type TextReader = (text: AsyncIterable<string>, reading: Reading) => AsyncIterable<Entry>;

/** Reads a text file as a chat if it begins as one, and otherwise with `other`. */
export async function* readChatOr(other: TextReader, reading: Reading): AsyncGenerator<Entry> {
  const [head, text] = await peek(decode(reading.file, reading.options.encoding), 16_384);
  const first = head.split('\n', 200).filter((line) => line.trim() !== '');
  const style = STYLES.find((each) => {
    const stamped = first.filter((line) => each.test(line));
    const begins = each.test(first[0] ?? '') || stamped.length > first.length / 2;
    return begins && stamped.some((line) => split(line.replace(each, '')));
  });
  if (style) return yield* readChat(text, style, reading);
  const stamped = first.filter((line) => STAMPED.test(line));
  if (stamped.length < Math.max(2, first.length / 2)) return yield* other(text, reading);
  throw new BadFile(
    'it seems to be a chat in a format that is not known, whose speakers and dates would be lost: save it as a table ' +
      'with speaker, date and text columns, or pass --format markdown to import it as a document',
  );
}

async function* readChat(text: AsyncIterable<string>, style: RegExp, { survey }: Reading): AsyncGenerator<Entry> {
  const repeats = new LRUCache<string, number>({ max: 1_000 });
  let conversation: string | undefined;
  let held: { where: string; stamp: string; body: string } | undefined;

  function finish({ where, stamp, body }: NonNullable<typeof held>): Entry[] {
    return attempt(where, () => {
      const at = survey.date(stamp, where);
      const { speaker, text } = spoken(body);
      // Renaming a contact changes every line of the next export, so the name is no part of an id.
      const id = digest(at?.slice(0, 16), text);
      const repeat = repeats.get(id) ?? 0;
      repeats.set(id, repeat + 1);
      conversation ??= `whatsapp:${id}`;
      return [message(where, conversation, { role: 'USER', speaker, text, at, externalId: `${id}.${repeat}` })];
    });
  }

  let number = 0;
  for await (const line of lines(text, MAX_MESSAGE)) {
    const where = `line ${++number}`;
    const start = line === null ? null : style.exec(line);
    if (line === null || (held?.body.length ?? 0) > MAX_MESSAGE) throw new Error(`the message at ${where} is too long`);
    if (start) {
      if (held) yield* finish(held);
      held = { where, stamp: plain(`${start.groups?.date} ${start.groups?.time}`), body: line.slice(start[0].length) };
    } else if (held) held.body += `\n${line}`;
    else if (line.trim() !== '') yield skipped(where, 'it stands before the first message');
  }
  if (held) yield* finish(held);
}

/** A notice has no name before a colon, though a group's title that it quotes may hold one. */
function split(body: string): [name: string, words: string] | undefined {
  const [, name, words = ''] = /^([^\n]{1,100}?):(?:[^\S\n]|$|(?=\n))(.*)$/s.exec(body) ?? [];
  const opensQuote = name !== undefined && ((name.match(/["“”„«»]/g) ?? []).length % 2 === 1 || / changed /.test(name));
  return name === undefined || opensQuote ? undefined : [name, words];
}

function spoken(body: string): { speaker: string | undefined; text: string } {
  const [name, words] = split(body) ?? [];
  // An iPhone puts a left-to-right mark before all that the app wrote.
  if (name === undefined || words === undefined || (words.startsWith('\u200E') && !ATTACHED.test(words))) {
    throw new BadRecord('it is a notice from WhatsApp, or an attachment');
  }
  const own = words
    .replace(ATTACHED, '')
    .replace(/\u200E<[^<>\n]*>|<This message was edited>|\u200E[^\n\u200E]{0,20} omitted/g, '')
    .replace(/^<Media omitted>\n/, '');
  const text = clean(own.replace(/[\u200E\u2068\u2069]/g, ''));
  if (text === '' || OF_THE_APP.test(text)) throw new BadRecord('it is a notice from WhatsApp, or an attachment');
  // "~" stands before the name of someone who is not among the contacts.
  return {
    speaker: label(name.replace(/[\u200E\u200F\u202A-\u202E]/g, '').replace(/^~\s/, '')) ?? 'Unknown speaker',
    text,
  };
}
