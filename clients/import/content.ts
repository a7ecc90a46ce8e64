/** A message's role and content, as the models' APIs and their logs write them. */
import type { Role } from '../sdk/index.ts';
import { BadRecord, clean, isFields, keyword, skipped, type Entry, type Fields } from './entry.ts';

const ROLES = new Map<string, Role | 'SYSTEM'>(
  (
    [
      ['USER', 'user human customer me prompter'],
      ['ASSISTANT', 'assistant ai bot chatbot model gpt chatgpt claude gemini bard bing agent'],
      ['TOOL', 'tool function observation toolresult toolresponse functionresponse ipython'],
      ['SYSTEM', 'system developer'],
    ] as const
  ).flatMap(([role, names]) => names.split(' ').map((name) => [name, role] as const)),
);

export function roleNamed(name: unknown): Role | 'SYSTEM' | undefined {
  return ROLES.get(keyword(name));
}

export function roleOf(name: unknown): Role {
  const role = roleNamed(name);
  if (/^(function|tool)call$/.test(keyword(name))) throw new BadRecord('it is a tool call');
  if (role === undefined) throw new BadRecord(`its role "${String(name).slice(0, 64)}" is not user, assistant or tool`);
  if (role === 'SYSTEM') throw new BadRecord('it is a system message');
  return role;
}

const SPOKEN = new Set(['', 'text', 'inputtext', 'outputtext', 'audiotranscription', 'voicenote']);

function typeOf(block: Fields): string {
  return block.thought === true ? 'thinking' : keyword(block.type ?? block.content_type);
}

/** The words of a message whose content is a string, or a list of strings and typed blocks. */
export function wordsOf(content: unknown): string {
  if (!Array.isArray(content)) return clean(content);
  const parts = content.map((part: unknown) => {
    if (!isFields(part)) return clean(part);
    return SPOKEN.has(typeOf(part)) ? clean(part.text) : '';
  });
  return parts.filter(Boolean).join('\n\n');
}

/** The blocks that `wordsOf` leaves out. */
export function otherBlocks(content: unknown): Fields[] {
  return Array.isArray(content) ? content.filter(isFields).filter((block) => !SPOKEN.has(typeOf(block))) : [];
}

export function isReasoning(block: Fields): boolean {
  return /thinking|reasoning/.test(typeOf(block));
}

/** Anthropic's API sends these in the user's turn. */
export function isToolResult(block: Fields): boolean {
  return typeOf(block) === 'toolresult';
}

export function skippedBlock(where: string, block: Fields): Entry {
  const type = clean(block.type ?? block.content_type).slice(0, 64);
  if (isReasoning(block)) return skipped(where, "it is the assistant's reasoning");
  return skipped(where, /tool/.test(type) ? 'it is a tool call or its result' : `it is a block of type "${type}"`);
}

/** Without the tagged passages, at its start or its end, that a coding agent adds to what was typed. */
export function withoutTagged(text: string, isAdded: (tag: string) => boolean): string {
  let [start, end] = [0, text.length];
  for (const opening = /\s*<([\w-]+)[^<>]{0,500}>/y; ; opening.lastIndex = start) {
    const tag = opening.exec(text)?.[1];
    const close = tag && isAdded(tag) ? text.indexOf(`</${tag}>`, start) : -1;
    if (close < 0) break;
    start = close + `</${tag}>`.length;
  }
  for (;;) {
    const tag = /<\/([\w-]+)>\s*$/.exec(text.slice(Math.max(start, end - 100), end))?.[1];
    const open = tag && isAdded(tag) ? text.lastIndexOf(`<${tag}>`, end - 1) : -1;
    if (open < start) break;
    end = open;
  }
  return text.slice(start, end).trim();
}
