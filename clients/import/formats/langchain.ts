import { fieldsOf, isFields, keyword, type Fields } from '../entry.ts';

const TYPE = /^(human|ai|system|tool|function|chat|generic)(message)?(chunk)?$/;

/**
 * A LangChain message as a flat record, in any of the ways that it is saved: by `messages_to_dict` or as a stored
 * message, by `dumpd` or `toJSON`, or by `model_dump`.
 */
export function langChainRow(record: Fields): Fields | undefined {
  const [type, fields] =
    record.lc === 1 && Array.isArray(record.id)
      ? [record.id.at(-1), fieldsOf(record.kwargs)]
      : [record.type, isFields(record.data) ? record.data : record];
  const [, kind] = TYPE.exec(keyword(type)) ?? [];
  if (!kind || !('content' in fields)) return undefined;
  const generic = kind === 'chat' || kind === 'generic';
  // A flat record that names its role needs no help.
  if (fields === record && (generic || 'role' in record)) return undefined;

  const { type: _type, id, content, name, role, additional_kwargs, ...rest } = fields;
  // Its only place for a time is among the caller's own fields.
  return { ...fieldsOf(additional_kwargs), ...rest, role: generic ? role : kind, content, ...(name ? { name } : {}) };
}
