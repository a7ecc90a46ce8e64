import { isReasoning, otherBlocks, skippedBlock, wordsOf } from '../content.ts';
import { instant } from '../dates.ts';
import { documents } from '../documents.ts';
import {
  attempt,
  BadRecord,
  clean,
  digest,
  fieldsOf,
  keyword,
  label,
  listOf,
  message,
  ownId,
  skipped,
} from '../entry.ts';
import type { Entry, Fields } from '../entry.ts';
import { nameParts } from '../files.ts';
import { frontMatter } from './text.ts';

/** What a message's `text` has in the place of each block that is not text. */
const PLACEHOLDER =
  /(```\n)?(This block is not supported on your current device yet|Viewing artifacts created [^\n]* on mobile)\.(\n```)?/g;

/** One conversation of a Claude export, without its title or the assistant's thinking and tool calls. */
export function* fromClaude(chat: Fields, where: string): Generator<Entry> {
  if (chat.is_temporary === true) throw new BadRecord('it is an incognito chat');
  if (!Array.isArray(chat.chat_messages)) throw new BadRecord('its "chat_messages" is not a list');

  const messages = chat.chat_messages.map(fieldsOf);
  const conversation = `claude:${ownId(chat.uuid) ?? digest(chat.name, chat.created_at)}`;
  const kept = keptBranch(messages, chat.current_leaf_message_uuid);
  let previous = instant(chat.created_at);

  for (const [index, turn] of messages.entries()) {
    const place = `${where}, message ${index + 1}`;
    yield* attempt(place, () => {
      if (!kept.has(turn)) throw new BadRecord('it is on an abandoned branch');
      const sender = keyword(turn.sender);
      const role = sender === 'assistant' ? 'ASSISTANT' : 'USER';
      if (role === 'USER' && sender !== 'human' && sender !== 'user') {
        throw new BadRecord('its sender is neither "human" nor "assistant"');
      }
      const { text, left } = spoken(turn);
      const at = (previous = instant(turn.created_at) ?? previous);
      const externalId = ownId(turn.uuid) ?? digest(index, text);
      return [
        ...(text === '' && left.length > 0 ? [] : [message(place, conversation, { role, text, at, externalId })]),
        ...left.map((block) => skippedBlock(place, block)),
        ...[...listOf(turn.attachments), ...listOf(turn.files)].map(() => skipped(place, 'it is an attachment')),
      ];
    });
  }
}

/** A message's words, and the blocks that are left out of them. New types of block keep appearing. */
function spoken({ content, text }: Fields): { text: string; left: Fields[] } {
  const [words, left] = [wordsOf(content), otherBlocks(content)];
  if (words !== '') return { text: words, left };
  // `text` repeats the blocks, with the thinking mixed in.
  const thoughts = left.filter(isReasoning).map((block) => clean(block.thinking ?? block.text));
  const whole = clean(
    thoughts.reduce((rest, thought) => rest.replace(thought, ''), clean(text)).replace(PLACEHOLDER, ''),
  );
  if (whole !== '') return { text: whole, left };
  const worded = left.filter(
    (block) => clean(block.text) && !isReasoning(block) && !/tool|prompt/.test(String(block.type)),
  );
  return { text: wordsOf(worded.map((block) => block.text)), left: left.filter((block) => !worded.includes(block)) };
}

/** Exports that link each message to its parent hold edited and retried ones too. The last one ends the kept branch. */
function keptBranch(messages: Fields[], leaf: unknown): Set<Fields> {
  const byId = new Map(messages.filter((message) => message.uuid != null).map((message) => [message.uuid, message]));
  if (!messages.some((message) => byId.has(message.parent_message_uuid))) return new Set(messages);

  const kept = new Set<Fields>();
  for (let at = byId.get(leaf) ?? messages.at(-1); at && !kept.has(at); at = byId.get(at.parent_message_uuid)) {
    kept.add(at);
  }
  return kept;
}

/** Today's export arrives as this list of addresses. */
export function isClaudeManifest(record: Fields): boolean {
  return listOf(record.data_files).some((file) => 'export_url' in file);
}

export function isClaudeKnowledge(record: Fields): boolean {
  if ('uuid' in record && Array.isArray(record.docs)) return true;
  return 'conversations_memory' in record || 'project_memories' in record || 'memory_files' in record;
}

/** What Claude remembers, or a project and its files. Claude wrote the memories, so they are nobody's own words. */
export function* fromClaudeKnowledge(record: Fields, where: string): Generator<Entry> {
  if (record.is_starter_project === true) throw new BadRecord("it is Claude's example project");
  const one = (title: unknown, text: unknown, time?: unknown): Iterable<Entry> =>
    documents(where, wordsOf(text), { title: label(title), at: instant(time), externalId: 'claude' });

  yield* one("Claude's memory", record.conversations_memory, record.updated_at);
  for (const text of Object.values(record.project_memories ?? {})) yield* one("Claude's memory of a project", text);
  for (const { path, content, updated_at } of listOf(record.memory_files)) {
    const [matter, text] = frontMatter(clean(content));
    yield* one(matter.name ?? nameParts(clean(path)).stem, text, updated_at);
  }
  yield* one(record.name, record.description, record.created_at);
  if (clean(record.prompt_template)) yield skipped(where, "it is a project's instructions to Claude");
  for (const { filename, content, created_at } of listOf(record.docs)) {
    yield* one(nameParts(clean(filename)).stem, content, created_at);
  }
}
