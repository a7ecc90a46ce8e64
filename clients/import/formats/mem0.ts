import { roleNamed } from '../content.ts';
import { utc } from '../dates.ts';
import { BadRecord, clean, digest, fieldsOf, keyword, label, ownId, type Entry, type Fields } from '../entry.ts';
import type { Survey } from '../survey.ts';

const DAY = 86_400_000;
const KEPT_FIELDS = ['user_id', 'agent_id', 'app_id', 'run_id', 'categories', 'expiration_date'];

export function isMem0(record: Fields): boolean {
  return 'memory' in record && 'id' in record;
}

/** The Node SDK writes in camel case what the API and Python write in snake case. */
function inSnakeCase(record: Fields): Fields {
  const snake = (name: string): string => name.replace(/(?<=[a-z])[A-Z]/g, '_$&').toLowerCase();
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [snake(name), value]));
}

/** One memory of mem0's `get_all`. What mem0 attributes to the assistant stays the assistant's word, and no fact. */
export function fromMem0(record: Fields, where: string, survey: Survey): Entry {
  const memory = inSnakeCase(record);
  const text = clean(memory.memory);
  if (text === '') throw new BadRecord('it has no text');
  refuseDeleted(memory);
  if (memory.replaced_by) throw new BadRecord('another memory has replaced it');
  const lastDay = survey.date(memory.expiration_date, where);
  if (lastDay && Date.parse(lastDay) + DAY <= Date.now()) throw new BadRecord('it has expired');

  // The Node SDK leaves who spoke among the metadata.
  const said = { ...inSnakeCase(fieldsOf(memory.metadata)), ...memory };
  const kept = KEPT_FIELDS.filter((name) => memory[name] != null).map((name) => [name, memory[name]]);
  const timeOf = (fields: Fields): string | undefined =>
    survey.date(fields.updated_at, where) ?? survey.date(fields.created_at, where);
  const input = {
    text,
    at: timeOf(memory),
    speaker: label(said.actor_id),
    // mem0 rewrites a memory under the same id, so each version has an id of its own here.
    externalId: `mem0:${digest(ownId(memory.id), utc(timeOf(record)) ?? text)}`,
    metadata: { ...fieldsOf(memory.metadata), ...Object.fromEntries(kept) },
  };
  const owner = label(memory.user_id);
  const role = [said.role, said.attributed_to].map(roleNamed).find((each) => each === 'ASSISTANT' || each === 'TOOL');
  if (!role) return { type: 'fact', where, owner, input };
  const conversation = `mem0:${ownId(memory.run_id) ?? 'assistant'}`;
  return { type: 'message', where, owner, conversation, input: { ...input, role } };
}

/** Stores that delete softly export what was deleted too. */
export function refuseDeleted(record: Fields): void {
  for (const [name, value] of Object.entries(record)) {
    const isSet = Boolean(value) && !/^(false|no|0|null|none)$/i.test(String(value));
    const deleted = /^(is)?.?deleted(.?at)?$/i.test(name)
      ? isSet
      : /^(lifecycle.?)?(state|status|event)$/i.test(name) && /^deleted?$/.test(keyword(value));
    if (deleted) throw new BadRecord('it is marked as deleted');
  }
}

/** mem0's platform, like many APIs, answers a page at a time. */
export function pageNotice(file: string, { count, next, previous }: Fields, held: number): Entry[] {
  const more = typeof count === 'number' && count > held;
  if (!more && !clean(next) && !clean(previous)) return [];
  const share = more ? `${held} of ${count} records` : `${held} records`;
  return [
    { type: 'notice', where: '', text: `${file} is one page of several, with ${share}. Import the other pages too.` },
  ];
}
