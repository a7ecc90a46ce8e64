/** Memtrail's own JSON-LD passport. The server checks its records, so they are only described here. */
import { fieldsOf, isFields, label, skipped, type Entry, type Fields } from '../entry.ts';

function typeOf({ type }: Fields): unknown {
  return Array.isArray(type) ? type[0] : undefined;
}

export function isPassportHeader(value: unknown): value is Fields {
  return isFields(value) && typeOf(value) === 'Passport';
}

export function fromPassport(header: Fields, record: unknown, where: string): Entry {
  if (!isFields(record)) return skipped(where, 'it is not an object');
  const type = typeOf(record);
  const passport = { header, record, link: type === 'Succession' };
  const input = { text: typeof record.text === 'string' ? record.text : '', at: label(record.at) };
  if (type === 'Document')
    return { where, passport, type: 'document', input: { ...input, title: label(record.title) } };
  const spoken = { ...input, speaker: label(fieldsOf(record.speaker).name) };
  return type === 'Message' || type === 'Image'
    ? { where, passport, type: 'message', conversation: null, input: spoken }
    : { where, passport, type: 'fact', input: spoken };
}
