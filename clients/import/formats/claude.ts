import { instant } from '../dates.ts';
import { attempt, BadRecord, clean, digest, fieldsOf, keyword, ownId, wordsOf } from '../entry.ts';
import type { Entry, Fields } from '../entry.ts';

/** One conversation of a Claude export, without its title or the assistant's thinking and tool calls. */
export function* fromClaude(chat: Fields, where: string): Generator<Entry> {
  if (chat.is_temporary === true) throw new BadRecord('it is an incognito chat');
  if (!Array.isArray(chat.chat_messages)) throw new BadRecord('its "chat_messages" is not a list');

  const messages = chat.chat_messages.map(fieldsOf);
  const conversation = `claude:${ownId(chat.uuid) ?? digest(chat.name, chat.created_at)}`;
  const kept = keptBranch(messages, chat.current_leaf_message_uuid);
  let previous = instant(chat.created_at);

  for (const [index, message] of messages.entries()) {
    const place = `${where}, message ${index + 1}`;
    yield* attempt(place, () => {
      if (!kept.has(message)) throw new BadRecord('it is on an abandoned branch');
      const sender = keyword(message.sender);
      const role = sender === 'assistant' ? 'ASSISTANT' : 'USER';
      if (role === 'USER' && sender !== 'human' && sender !== 'user') {
        throw new BadRecord('its sender is neither "human" nor "assistant"');
      }
      // Where there are blocks, `text` repeats them with the thinking mixed in.
      const hasBlocks = Array.isArray(message.content) && message.content.length > 0;
      const text = hasBlocks ? wordsOf(message.content) : clean(message.text);
      if (text === '') throw new BadRecord('it has no text');
      const at = (previous = instant(message.created_at) ?? previous);
      const externalId = ownId(message.uuid) ?? digest(index, text);
      const input = { role, text, at, externalId } as const;
      return [{ type: 'message', where: place, conversation, input }];
    });
  }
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
