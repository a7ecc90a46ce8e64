import { LRUCache } from 'lru-cache';
import type { Role } from '../../sdk/index.ts';
import { isToolResult, otherBlocks, roleNamed, roleOf, skippedBlock, wordsOf } from '../content.ts';
import { utc } from '../dates.ts';
import { BadFile, BadRecord, digest, fieldsOf, keyword, label, type Entry, type Fields } from '../entry.ts';
import type { Reading } from '../reading.ts';
import type { Part } from '../survey.ts';
import { flatten, namesFor, seemsToHold, type Field, type Names } from './columns.ts';
import { refuseDeleted } from './mem0.ts';

/** Speakers that could be someone's name or job, and so say nothing of their role. */
const ALSO_NAMES = new Set(['customer', 'agent', 'claude', 'developer', 'bard', 'bing']);

/** Who speaks where other records name their speaker and this one does not. */
const UNKNOWN = 'Unknown speaker';

export interface Setting {
  /** Tells apart the conversations of a file that does not name them. */
  list: string;
  /** The record whose list of messages it is in. */
  chat?: Fields;
  /** Whether it is of a known format, whose other fields lose nothing. */
  known?: boolean;
}

type Parts = Partial<Record<keyof Names, Field>>;

/**
 * Reads the flat records of one file: rows of a table, or messages as the models' APIs write them. A row with a title
 * and nobody speaking is a document, one whose text is called a memory or a fact is a fact, and any other is a message.
 */
export function rowReader({ options, survey }: Reading): (row: Fields, where: string, setting: Setting) => Entry[] {
  const names = namesFor(options);
  const repeats = new LRUCache<string, number>({ max: 100_000 });
  const firstValues = new LRUCache<string, string>({ max: 1_000 });
  let unnamed = { list: '', name: '' };

  /** In the first reading, notes each field that seems to hold one of the parts that the record lacks. */
  function noteLosses(rest: Map<string, Field>, lacking: Part[], hasRole: boolean): void {
    for (const [key, { name, value }] of lacking.length > 0 ? rest : []) {
      const seems = survey.lost.has(name) ? null : seemsToHold(key, value);
      if (!seems || !lacking.includes(seems.part) || (seems.byValue && hasRole)) continue;
      if (!firstValues.has(name)) firstValues.set(name, String(value));
      if (!seems.ifSeveral || firstValues.get(name) !== String(value)) survey.lost.set(name, seems.part);
    }
  }

  return (row, where, { list, chat, known }) => {
    const rest = flatten(row);
    const parts = takeParts(rest, names);
    if (!parts.text) throw new BadRecord('tool_calls' in row ? 'it is a tool call' : lacksText(rest, parts));
    for (const part of ['speaker', 'role', 'date', 'conversation'] as const) {
      const chosen = options[`${part}Column`];
      if (chosen && chosen !== 'none' && list === 'table' && !parts[part]) {
        throw new BadFile(`it has no column "${chosen}" for --${part}-column, only ${quoted(Object.keys(row))}`);
      }
    }
    refuseDeleted(row);

    const voice = voiceOf(parts, options.roleColumn !== undefined);
    const { role = 'USER', speaker } = voice;
    const [text, blocks] = [wordsOf(parts.text.value), otherBlocks(parts.text.value)];
    if (text === '' && ('tool_calls' in row || 'function_call' in row)) throw new BadRecord('it is a tool call');
    if (text === '' && blocks.length === 0) throw new BadRecord('it has no text');
    const title = label(parts.title?.value);
    const isFact = role === 'USER' && ['memory', 'fact'].includes(keyword(parts.text.name));
    const isDocument = !isFact && title && !label(parts.role?.value) && !label(parts.conversation?.value);

    const ofChat = chat && !parts.date ? flatten(chat) : new Map<string, Field>();
    const chatDate = takeParts(ofChat, names).date;
    if (!survey.done && !known) {
      const gives = { date: parts.date ?? chatDate, role: voice.role ?? isDocument, speaker: speaker ?? isDocument };
      const lacking = (['date', 'role', 'speaker'] as const).filter(
        (part) => !gives[part] && options[`${part}Column`] !== 'none' && (part !== 'speaker' || role === 'USER'),
      );
      noteLosses(rest, lacking, voice.role !== undefined);
      noteLosses(ofChat, lacking.includes('date') ? ['date'] : [], true);
    }
    if (voice.role) survey.given.add('role');
    if (speaker && !voice.role) survey.given.add('speaker');
    if (
      survey.done &&
      survey.given.has('role') &&
      !survey.given.has('speaker') &&
      !voice.role &&
      !isFact &&
      !isDocument
    ) {
      throw new BadRecord('it has no role, where other records have one');
    }

    const own = survey.date(dateIn(parts, rest), where);
    const at = own ?? survey.date(chatDate?.value, where);
    const metadata = metadataOf(rest, row);
    const named = { speaker: speaker ?? (!voice.role && survey.given.has('speaker') ? UNKNOWN : undefined), at };
    if (isFact && text !== '') {
      return [
        { type: 'fact', where, input: { text, ...named, metadata, externalId: digest(speaker, utc(own), text) } },
      ];
    }
    if (isDocument && text !== '') {
      const about = speaker ? { ...metadata, author: speaker } : metadata;
      return [
        { type: 'document', where, input: { text, title, at, metadata: about, externalId: digest(title, text) } },
      ];
    }

    const spoken = voice.role !== undefined || speaker !== undefined || survey.given.has('speaker');
    function said(role: Role, text: string): Entry {
      const id = digest(role, speaker, utc(own), text);
      if (spoken && unnamed.list !== list) unnamed = { list, name: `import:${id}` };
      const conversation = label(parts.conversation?.value) ?? (spoken ? unnamed.name : null);
      const key = `${id}${conversation}`;
      const repeat = repeats.get(key) ?? 0;
      repeats.set(key, repeat + 1);
      const externalId = repeat > 0 ? `${id}.${repeat}` : id;
      const about = title ? { ...metadata, title } : metadata;
      return { type: 'message', where, conversation, input: { text, role, ...named, metadata: about, externalId } };
    }
    const others = blocks.map((block) => {
      const output = isToolResult(block) ? wordsOf(block.content) : '';
      return output === '' ? skippedBlock(where, block) : said('TOOL', output);
    });
    return text === '' ? others : [...others, said(role, text)];
  };
}

/** Moves each part's field out of `fields`. */
function takeParts(fields: Map<string, Field>, names: Names): Parts {
  const parts: Parts = {};
  for (const [part, keys] of Object.entries(names) as [keyof Names, string[]][]) {
    // Beside a role, "user" is an account's id.
    const key = keys.find((each) => fields.has(each) && !(each === 'user' && parts.role && keys.length > 1)) ?? '';
    parts[part] = fields.get(key);
    fields.delete(key);
  }
  return parts;
}

/** A day, with its clock where that has a field of its own. */
function dateIn({ date }: Parts, rest: Map<string, Field>): unknown {
  const [day, clock] = [date?.value, rest.get('time')?.value];
  if (typeof day !== 'string' || day === '' || day.includes(':') || !String(clock).includes(':')) return day;
  rest.delete('time');
  return `${day} ${clock}`;
}

/** The row's own `metadata`, and its other plain fields. */
function metadataOf(rest: Map<string, Field>, row: Fields): Fields | undefined {
  const plain = [...rest.values()].filter(
    ({ name, value, inner }) =>
      !inner && name !== '' && value !== '' && value !== undefined && typeof value !== 'object',
  );
  const own = fieldsOf(row[Object.keys(row).find((name) => name.toLowerCase() === 'metadata') ?? '']);
  const metadata = { ...Object.fromEntries(plain.map(({ name, value }) => [name, value])), ...own };
  return Object.keys(metadata).length > 0 ? metadata : undefined;
}

/** A speaker such as "assistant" is a role, and no name. So is yes or no, in a field such as `is_user`. */
function voiceOf(parts: Parts, chosen: boolean): { role?: Role; speaker?: string } {
  const speaker = label(parts.speaker?.value);
  const part = roleNamed(speaker) && !ALSO_NAMES.has(keyword(speaker)) ? speaker : undefined;
  const written = (chosen && parts.role ? roleByFlag(parts.role) : undefined) ?? label(parts.role?.value) ?? part;
  return { role: written === undefined ? undefined : roleOf(written), speaker: part ? undefined : speaker };
}

function roleByFlag({ name, value }: Field): string | undefined {
  const [, yes, no] = /^(?:(true|yes|1)|(false|no|0))$/i.exec(String(value)) ?? [];
  const [, person, machine] = /(?:(user|human)|(bot|assistant|ai))$/.exec(keyword(name)) ?? [];
  if (!(yes ?? no) || !(person ?? machine)) return undefined;
  return Boolean(yes) === Boolean(person) ? 'user' : 'assistant';
}

function lacksText(rest: Map<string, Field>, parts: Parts): string {
  const fields = [...rest.values(), ...Object.values(parts)].flatMap((field) => field?.name ?? []);
  return `it has no "text" or "content" field: name one of ${quoted(fields)} with --text-column`;
}

function quoted(names: string[]): string {
  return names
    .slice(0, 12)
    .map((name) => JSON.stringify(name.slice(0, 64)))
    .join(', ');
}
