import { otherBlocks, skippedBlock, wordsOf } from '../content.ts';
import { instant } from '../dates.ts';
import { attempt, BadRecord, digest, fieldsOf, isFields, keyword, ownId, skipped } from '../entry.ts';
import type { Entry, Fields } from '../entry.ts';

/**
 * One conversation of a ChatGPT export: what the person and the assistant said on the branch that was kept. Its title
 * is left out, since it repeats what was said and would outlast the erasure of that.
 */
export function* fromChatGpt(chat: Fields, where: string): Generator<Entry> {
  if (chat.is_do_not_remember === true) throw new BadRecord('it is marked not to be remembered');
  if (chat.is_temporary_chat === true) throw new BadRecord('it is a temporary chat');
  if (!isFields(chat.mapping)) throw new BadRecord('its "mapping" is not an object');

  const nodes = new Map(Object.entries(chat.mapping).map(([id, node]) => [id, fieldsOf(node)]));
  const conversation = `chatgpt:${ownId(chat.conversation_id ?? chat.id) ?? digest(chat.title, chat.create_time)}`;
  const kept = keptBranch(nodes, chat.current_node);
  let previous = instant(chat.create_time);

  for (const id of kept) {
    const message = nodes.get(id)?.message;
    if (!isFields(message)) continue;
    const place = `${where}, message ${id}`;
    yield* attempt(place, () => {
      const { role, text } = spoken(message);
      const at = (previous = instant(message.create_time) ?? previous);
      const input = { role, text, at, externalId: ownId(message.id ?? id) };
      const left = otherBlocks(fieldsOf(message.content).parts).map((block) => skippedBlock(place, block));
      return [{ type: 'message', where: place, conversation, input }, ...left];
    });
  }
  for (const [id, node] of nodes) {
    if (node.message && !kept.has(id)) yield skipped(`${where}, message ${id}`, 'it is on an abandoned branch');
  }
}

function spoken(message: Fields): { role: 'USER' | 'ASSISTANT'; text: string } {
  const role = keyword(fieldsOf(message.author).role);
  const content = fieldsOf(message.content);
  const type = content.content_type ?? 'text';
  if (role === 'tool' || (message.recipient ?? 'all') !== 'all') throw new BadRecord('it is a tool call or its result');
  if (role !== 'user' && role !== 'assistant') throw new BadRecord('it is a system message');
  if (fieldsOf(message.metadata).is_visually_hidden_from_conversation) throw new BadRecord('it is a hidden message');
  if (type === 'thoughts' || type === 'reasoning_recap') throw new BadRecord("it is the assistant's reasoning");

  // Citations are written between private-use characters, and mean nothing without the page that draws them.
  const text = wordsOf(content.parts ?? content.text).replace(/\uE200[^\uE200\uE201]*\uE201/g, (mark) => nameIn(mark));
  if (text.trim() === '') throw new BadRecord('it has no text');
  return { role: role === 'user' ? 'USER' : 'ASSISTANT', text };
}

/** An entity's mark stands in the sentence for its name, which comes second in it. */
function nameIn(mark: string): string {
  return /^\uE200entity\uE202\["[^"]*", ?"([^"]*)"/.exec(mark)?.[1] ?? '';
}

/** From the root to `current_node`, or else to the newest leaf. Without any links, every node in the file's order. */
function keptBranch(nodes: Map<string, Fields>, current: unknown): Set<string> {
  const parents = new Set([...nodes.values()].map((node) => node.parent).filter((id) => id != null));
  if (parents.size === 0) return new Set(nodes.keys());

  const time = (id: string): number => Number(fieldsOf(nodes.get(id)?.message).create_time) || 0;
  const leaves = [...nodes.keys()].filter((id) => !parents.has(id)).sort((a, b) => time(a) - time(b));
  const path = new Set<string>();
  let id = typeof current === 'string' && nodes.has(current) ? current : leaves.at(-1);
  while (id !== undefined && nodes.has(id) && !path.has(id)) {
    path.add(id);
    id = nodes.get(id)?.parent as string | undefined;
  }
  return new Set([...path].reverse());
}
