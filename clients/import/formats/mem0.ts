import { instant } from '../dates.ts';
import { BadRecord, clean, digest, fieldsOf, keyword, label, ownId, type Entry, type Fields } from '../entry.ts';

const DAY = 86_400_000;
const KEPT_FIELDS = ['user_id', 'agent_id', 'app_id', 'run_id', 'categories', 'expiration_date'];

/** One memory of mem0's `get_all`. What mem0 attributes to the assistant stays the assistant's word, and no fact. */
export function fromMem0(memory: Fields, where: string): Entry {
  const text = clean(memory.memory);
  if (text === '') throw new BadRecord('it has no text');
  const lastDay = instant(memory.expiration_date);
  if (lastDay && Date.parse(lastDay) + DAY <= Date.now()) throw new BadRecord('it has expired');

  const [created, updated] = [instant(memory.created_at), instant(memory.updated_at)];
  const kept = KEPT_FIELDS.filter((name) => memory[name] != null).map((name) => [name, memory[name]]);
  const input = {
    text,
    at: updated ?? created,
    speaker: label(memory.actor_id),
    // mem0 rewrites a memory under the same id, so each version has an id of its own here.
    externalId: `mem0:${digest(ownId(memory.id), updated ?? created ?? text)}`,
    metadata: { ...fieldsOf(memory.metadata), ...Object.fromEntries(kept) },
  };
  const owner = label(memory.user_id);
  if (![memory.role, memory.attributed_to].map(keyword).includes('assistant'))
    return { type: 'fact', where, owner, input };
  const conversation = `mem0:${ownId(memory.run_id) ?? 'assistant'}`;
  return { type: 'message', where, owner, conversation, input: { ...input, role: 'ASSISTANT' } };
}
