import { LRUCache } from 'lru-cache';
import type { Role } from '../../sdk/index.ts';
import { instant } from '../dates.ts';
import {
  BadRecord,
  digest,
  fieldsOf,
  keyword,
  label,
  wordsOf,
  type Entry,
  type Fields,
  type ReadOptions,
} from '../entry.ts';

/** What each part of a row may be called, in any letter case, the likeliest first. */
const NAMES = {
  text: ['text', 'content', 'message', 'body', 'memory', 'fact', 'note', 'notes', 'utterance'],
  role: ['role'],
  speaker: ['speaker', 'author', 'sender', 'from', 'name'],
  at: ['at', 'timestamp', 'createdat', 'created', 'createtime', 'datetime', 'date', 'time'],
  conversation: ['conversation', 'conversationid', 'thread', 'threadid', 'session', 'sessionid', 'chatid'],
  title: ['title'],
};

const ROLES = new Map<string, Role | 'SYSTEM'>([
  ...['user', 'human', 'customer', 'me'].map((name) => [name, 'USER'] as const),
  ...['assistant', 'ai', 'bot', 'model', 'gpt', 'chatgpt', 'claude', 'agent'].map(
    (name) => [name, 'ASSISTANT'] as const,
  ),
  ...['tool', 'function'].map((name) => [name, 'TOOL'] as const),
  ...['system', 'developer'].map((name) => [name, 'SYSTEM'] as const),
]);

/** Speakers that are a part in the conversation, and not someone's name. */
const PARTS = new Set(['user', 'human', 'me', 'assistant', 'ai', 'bot', 'gpt', 'chatgpt', 'tool', 'system']);

function textNames(options: ReadOptions): string[] {
  return options.textColumn ? [keyword(options.textColumn)] : NAMES.text;
}

/** How much a row looks like a header: 0 without a text column, and one more for each column that is known. */
export function headerScore(cells: string[], options: ReadOptions): number {
  const names = new Set(cells.map(keyword));
  if (!textNames(options).some((name) => names.has(name))) return 0;
  return 1 + Object.values({ ...NAMES, text: [] }).filter((part) => part.some((name) => names.has(name))).length;
}

/** `list` tells apart the conversations of a file that does not name them. */
export type RowReader = (row: Fields, where: string, list: string) => Entry;

/**
 * Reads the flat records of one file: rows of a table, or messages in OpenAI's format. A row with a title and nobody
 * speaking is a document, one whose text is called a memory or a fact is a fact, and any other is a message.
 */
export function rowReader(options: ReadOptions): RowReader {
  const repeats = new LRUCache<string, number>({ max: 100_000 });
  let unnamed = { list: '', name: '' };

  return (row, where, list) => {
    const { parts, textName, metadata } = sortFields(row, options);
    const { role, speaker } = voiceOf(label(parts.role), label(parts.speaker));
    const text = wordsOf(parts.text);
    if (text === '' && ('tool_calls' in row || 'function_call' in row)) throw new BadRecord('it is a tool call');
    if (text === '') throw new BadRecord(textName ? 'it has no text' : 'it has no "text" or "content" field');
    const at = instant(parts.at, options.dateOrder);
    const title = label(parts.title);
    const spoken = parts.role != null || parts.speaker != null;

    if (role === 'USER' && (textName === 'memory' || textName === 'fact')) {
      return { type: 'fact', where, input: { text, speaker, at, metadata, externalId: digest(speaker, at, text) } };
    }
    if (title && parts.role == null && parts.conversation == null) {
      const about = speaker ? { ...metadata, author: speaker } : metadata;
      return { type: 'document', where, input: { text, title, at, metadata: about, externalId: digest(title, text) } };
    }

    const id = digest(role, speaker, at, text);
    if (spoken && unnamed.list !== list) unnamed = { list, name: `import:${id}` };
    const conversation = label(parts.conversation) ?? (spoken ? unnamed.name : null);
    const key = digest(conversation, id);
    const repeat = repeats.get(key) ?? 0;
    repeats.set(key, repeat + 1);
    const externalId = repeat > 0 ? `${id}.${repeat}` : id;
    const about = title ? { ...metadata, title } : metadata;
    return { type: 'message', where, conversation, input: { text, role, speaker, at, metadata: about, externalId } };
  };
}

interface SortedFields {
  parts: Partial<Record<keyof typeof NAMES, unknown>>;
  textName: string | undefined;
  /** The row's own `metadata`, and its other plain fields. */
  metadata: Fields | undefined;
}

function sortFields(row: Fields, options: ReadOptions): SortedFields {
  const fields = new Map(Object.entries(row).map(([name, value]) => [keyword(name), { name, value }]));
  const textName = textNames(options).find((name) => fields.has(name));
  const take = (names: string[]): unknown => {
    const name = names.find((candidate) => fields.has(candidate)) ?? '';
    const value = fields.get(name)?.value;
    fields.delete(name);
    return value === '' ? undefined : value;
  };
  const parts = Object.fromEntries(
    Object.entries({ ...NAMES, text: textNames(options) }).map(([part, names]) => [part, take(names)]),
  );

  const clock = fields.get('time')?.value;
  if (typeof parts.at === 'string' && !parts.at.includes(':') && typeof clock === 'string' && clock.includes(':')) {
    parts.at = `${parts.at} ${take(['time'])}`;
  }
  const own = fieldsOf(fields.get('metadata')?.value);
  const rest = [...fields.values()].filter(
    ({ name, value }) => name !== '' && value !== '' && typeof value !== 'object',
  );
  const metadata = { ...Object.fromEntries(rest.map(({ name, value }) => [name, value])), ...own };
  return { parts, textName, metadata: Object.keys(metadata).length > 0 ? metadata : undefined };
}

function voiceOf(written: string | undefined, speaker: string | undefined): { role: Role; speaker?: string } {
  const part = speaker !== undefined && PARTS.has(keyword(speaker)) ? speaker : undefined;
  const role = ROLES.get(keyword(written ?? part ?? 'user'));
  if (role === undefined) throw new BadRecord(`its role "${written}" is not user, assistant or tool`);
  if (role === 'SYSTEM') throw new BadRecord('it is a system message');
  return { role, speaker: part ? undefined : speaker };
}
