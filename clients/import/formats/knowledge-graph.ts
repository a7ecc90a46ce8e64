import type { TripleInput } from '../../sdk/index.ts';
import { BadRecord, clean, digest, label, skipped, type Entry, type Fields } from '../entry.ts';

/** An entity or a relation of the MCP reference server's `memory.jsonl`, or a relation of mem0's graph. */
export function isKnowledgeGraph(record: Fields): boolean {
  if (record.type === 'entity' || record.type === 'relation') return true;
  return 'entityType' in record || 'relationType' in record || ('relationship' in record && 'source' in record);
}

/** Each statement becomes a document of its own, so that it is forgotten, and found again in a later file, alone. */
export function* fromKnowledgeGraph(record: Fields, where: string): Generator<Entry> {
  const statement = (title: string, text: string, triples?: TripleInput[]): Entry => ({
    type: 'document',
    where,
    input: { title, text, triples, externalId: `graph:${digest(text)}` },
  });

  if (record.type !== 'entity' && !('entityType' in record)) {
    const subject = words(record.from ?? record.source);
    const relation = words(record.relationType ?? record.relationship);
    const object = words(record.to ?? record.target ?? record.destination);
    if (!subject || !relation || !object) throw new BadRecord('the relation lacks one of its ends or its type');
    return yield statement(subject, `${subject} ${relation} ${object}.`, [{ subject, relation, object }]);
  }

  const name = words(record.name);
  if (!name) throw new BadRecord('the entity has no name');
  const type = words(record.entityType);
  if (type) {
    const text = `${name} is ${/^[aeio]/i.test(type) ? 'an' : 'a'} ${type}.`;
    yield statement(name, text, [{ subject: name, relation: 'is', object: type }]);
  }
  for (const [index, observation] of [record.observations ?? []].flat().entries()) {
    const text = clean(observation);
    yield text ? statement(name, `${name}: ${text}`) : skipped(`${where}, observation ${index + 1}`, 'it has no text');
  }
}

/** These graphs write names with underscores, and people ask about them with spaces. */
function words(value: unknown): string | undefined {
  return label(label(value)?.replaceAll('_', ' '));
}
