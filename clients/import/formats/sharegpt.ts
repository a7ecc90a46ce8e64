import { roleNamed } from '../content.ts';
import { keyword, ownId, type Fields } from '../entry.ts';

/** A turn of ShareGPT's `conversations` as a flat record. `from` is a role, or in a story the name of who speaks. */
export function shareGptRow({ from, value, ...rest }: Fields, chat: Fields = {}): Fields | undefined {
  if (typeof from !== 'string' || typeof value !== 'string') return undefined;
  const isRole = roleNamed(from) !== undefined || keyword(from).endsWith('call');
  const id = ownId(chat.id);
  const { markdown, text, ...others } = rest;
  return { ...others, text: value, [isRole ? 'role' : 'speaker']: from, conversation: id && `sharegpt:${id}` };
}
