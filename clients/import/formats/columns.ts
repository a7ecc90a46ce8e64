/** Which field of a flat record holds which part of it, and which fields seem to hold a part without being read so. */
import { roleNamed } from '../content.ts';
import { instant } from '../dates.ts';
import { isFields, keyword, type Fields } from '../entry.ts';
import type { Columns } from '../reading.ts';
import type { Part } from '../survey.ts';

/** What each part of a row may be called, in any letter case, the likeliest first. */
const NAMES = {
  text: 'text content message body memory fact note notes utterance parts messagetext messagecontent',
  role: 'role authorrole senderrole messagerole',
  speaker: `speaker author sender from name
    username speakername authorname sendername fromname displayname fullname authorusername user person who`,
  date: `at timestamp createdat created createtime datetime date
    sentat sent datesent sentdate ts timestampms createdon createddate datecreated postedat time updatedat`,
  conversation: 'conversation conversationid thread threadid session sessionid chatid',
  title: 'title',
};

export type Names = Record<keyof typeof NAMES, string[]>;

export function namesFor(columns: Columns): Names {
  const chosenFor = (part: string): string => keyword(columns[`${part}Column` as keyof Columns]);
  const chosen = Object.keys(NAMES).map(chosenFor);
  const names = Object.entries(NAMES).map(([part, usual]) => [
    part,
    // A field that is named for one part is no other's.
    chosenFor(part) ? [chosenFor(part)] : usual.split(/\s+/).filter((name) => !chosen.includes(name)),
  ]);
  return Object.fromEntries(names);
}

export interface Field {
  /** As the file writes it, with a dot before each inner field. */
  name: string;
  value: unknown;
  inner: boolean;
}

const keywords = new Map<string, string>();

/** A record's fields by their keywords, with those of the objects in it: `author.name` is "authorname". */
export function flatten(row: Fields, fields = new Map<string, Field>(), path: string[] = []): Map<string, Field> {
  for (const [own, value] of Object.entries(row)) {
    if (isFields(value)) {
      if (path.length < 2) flatten(value, fields, [...path, own]);
      continue;
    }
    const name = [...path, own].join('.');
    const key = keywords.get(name) ?? keyword(name);
    if (keywords.size < 1_000) keywords.set(name, key);
    if (path.length === 0 || !fields.has(key)) fields.set(key, { name, value, inner: path.length > 0 });
  }
  return fields;
}

const OF_A_PERSON =
  /speaker|author|sender|writer|poster|participant|nick|handle|contact|^(from|who)|(ed|sent|en)by$|^by$/;
const MAY_BE_A_PERSON =
  /(user|member|person|customer|client|actor|owner)(id|name)?$|^(first|last|real|screen)name$|email|phone/;
const OF_A_ROLE =
  /^(is)?(from)?(user|bot|me|human|assistant|ai|agent)$|is(bot|user|human)$|^(direction|incoming|outgoing)$/;
const OF_A_TIME = /time|date|stamp|epoch|when|day|(at|on|ts|ms)$/;
const OF_A_THING =
  /categor|tag|topic|subject|status|state|type|kind|label|priority|source|project|language|channel|city|country|place|location|mood|title|model|app|team|group|company|product|section|folder|id$/;
const NAME = /^(?:[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]{0,30}(?: |$)){1,4}$|^[^@\s]+@[^@\s]+$/u;

/** The part that a field seems to hold. `ifSeveral` is where that holds only if its values differ between records. */
export function seemsToHold(
  key: string,
  value: unknown,
): { part: Part; ifSeveral?: boolean; byValue?: boolean } | null {
  const text = typeof value === 'object' || value === undefined ? '' : String(value).trim();
  if (text === '' || text.length > 80) return null;
  if (isDate(key, text)) return { part: 'date' };
  if (OF_A_ROLE.test(key) && /^(true|false|yes|no|[01]|(in|out)\w*|sent|received)$/i.test(text)) {
    return { part: 'role', ifSeveral: /^(false|no|0)$/i.test(text) && /bot|assistant|ai|agent/.test(key) };
  }
  if (!/topic|categor|tag|subject|model|source|app/.test(key) && (roleNamed(text) ?? 'USER') !== 'USER')
    return { part: 'role' };
  if (typeof value === 'boolean') return null;
  if (OF_A_PERSON.test(key)) return { part: 'speaker' };
  if (MAY_BE_A_PERSON.test(key)) return { part: 'speaker', ifSeveral: true };
  const named = !OF_A_THING.test(key) && NAME.test(text) && !/^(true|false|yes|no)$/i.test(text);
  return named ? { part: 'speaker', ifSeveral: true, byValue: true } : null;
}

function isDate(key: string, text: string): boolean {
  // A bare number is a time only if its field says so, or it is a recent count of seconds or of milliseconds.
  const bare = /^[\d.,]+$/.test(text) && !/^\d\d?\.\d\d?\.\d{4}$|^\d\d\.\d\d\.\d\d$/.test(text);
  if (bare && !OF_A_TIME.test(key) && (/id$/.test(key) || !/^1[3-9]\d{8}(\d{3})?(\.\d+)?$/.test(text))) return false;
  if (!/\d\D*\d\D*\d/.test(text)) return false;
  try {
    return instant(text, () => 'dmy') !== undefined;
  } catch {
    return /^\d\d?\/\d\d?\/\d{2,4}\b/.test(text);
  }
}
