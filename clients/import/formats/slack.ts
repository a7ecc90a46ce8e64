/** A Slack export: a folder for each channel, a file for each day, and the people in users.json above them. */
import { instant, withOffset } from '../dates.ts';
import {
  BadRecord,
  clean,
  digest,
  fieldsOf,
  isFields,
  keyword,
  label,
  message,
  ownId,
  type Entry,
  type Fields,
} from '../entry.ts';
import { decode, nameParts, type InputFile } from '../files.ts';
import { readJson } from '../json.ts';
import type { Reading } from '../reading.ts';

interface Member {
  name: string;
  bot: boolean;
  zone: string;
}

const SPOKEN = new Set(['', 'thread_broadcast', 'reply_broadcast', 'file_share', 'me_message', 'bot_message']);
const ESCAPES: Record<string, string> = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };

export function isSlack(record: unknown): boolean {
  return isFields(record) && /^\d{9,10}\.\d+$/.test(String(record.ts)) && keyword(record.type) === 'message';
}

export async function slackReader({ file, folder }: Reading): Promise<(record: Fields, where: string) => Entry[]> {
  const path = nameParts(file.name).folder.slice(0, -1);
  const { folder: root, base: channel } = nameParts(path);
  const users = folder.files.get(`${root}users.json`) ?? folder.files.get(`${root}org_users.json`);
  const members = users ? await membersIn(users) : new Map<string, Member>();
  const conversation = `slack:${ownId(channel) ?? 'channel'}`;

  return (record, where) => {
    if (!SPOKEN.has(clean(record.subtype))) throw new BadRecord('it is a notice from Slack');
    const member = members.get(String(record.user));
    const name = member?.name ?? nameOf(record.user_profile) ?? nameOf(record.bot_profile) ?? label(record.username);
    const speaker = name ?? label(record.user ?? record.bot_id);
    if (!speaker) throw new BadRecord('it has no sender');
    // What a person posts through an app has the app's id too.
    const bot = member ? member.bot : Boolean(record.bot_id) || record.subtype === 'bot_message';
    const time = Date.parse(instant(record.ts) ?? '');
    const entry = message(where, conversation, {
      role: bot ? 'TOOL' : 'USER',
      speaker,
      text: plainText(clean(record.text), members),
      at: withOffset(time, offsetIn(member?.zone, time)),
      externalId: digest(record.ts, record.text),
      metadata: record.thread_ts ? { thread: record.thread_ts } : undefined,
    });
    const text =
      "Some Slack speakers are known only by id. Their names are in the export's users.json, so import it whole.";
    return name || users ? [entry] : [entry, { type: 'notice', where, text }];
  };
}

const known = new WeakMap<InputFile, Map<string, Member>>();

async function membersIn(users: InputFile): Promise<Map<string, Member>> {
  if (known.has(users)) return known.get(users)!;
  const [members, taken] = [new Map<string, Member>(), new Set<string>()];
  for await (const record of readJson(decode(users))) {
    const user = fieldsOf('value' in record && record.value);
    const usual = nameOf(user.profile) ?? nameOf(user) ?? String(user.id);
    // Two people of one name stay two.
    const name = taken.has(usual) ? `${usual} (${label(user.name) ?? user.id})` : usual;
    taken.add(name);
    members.set(String(user.id), { name, bot: user.is_bot === true, zone: clean(user.tz) });
  }
  members.set('USLACKBOT', { name: 'Slackbot', bot: true, zone: '' });
  known.set(users, members);
  return members;
}

function nameOf(profile: unknown): string | undefined {
  const { real_name, display_name, name } = fieldsOf(profile);
  return label(real_name) ?? label(display_name) ?? label(name);
}

/** Slack writes a mention, a channel or a link between angle brackets, with its label after a bar. */
function plainText(text: string, members: Map<string, Member>): string {
  const named = text.replace(
    /<([@#!]?)([^<>|\n]+)(?:\|([^<>\n]*))?>/g,
    (_, sign: string, target: string, shown?: string) => {
      if (sign === '@') return `@${members.get(target)?.name ?? shown ?? target}`;
      if (sign === '#') return `#${shown || target}`;
      if (sign === '!') return shown ?? `@${target}`;
      return !shown ? target : target.endsWith(shown) ? shown : `${shown} (${target})`;
    },
  );
  return named.replace(/&(amp|lt|gt);/g, (escape) => ESCAPES[escape] ?? escape);
}

const clocks = new Map<string, Intl.DateTimeFormat>();

function offsetIn(zone: string | undefined, time: number): number {
  try {
    if (zone && !clocks.has(zone))
      clocks.set(zone, new Intl.DateTimeFormat('en', { timeZone: zone, timeZoneName: 'longOffset' }));
  } catch {
    // A zone that this machine does not know leaves the time in UTC, where it is as true.
  }
  const [, sign = '+', hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(clocks.get(zone ?? '')?.format(time) ?? '') ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes));
}
