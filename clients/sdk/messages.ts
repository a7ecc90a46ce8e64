/** Messages as OpenAI, Anthropic, the AI SDK and LangChain shape them, brought to Memtrail's own shape. */
import { MemtrailError } from './errors.ts';
import type { MessageInput, Role } from './types.ts';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only `any` admits the interfaces of those SDKs
type Fields = Record<string, any>;

/** A message of one of those SDKs, or an item of OpenAI's Responses. It may also have `at`, `externalId` and the like. */
export type ChatMessage = Fields & ({ role: string } | { type: string });

/** `from` is the place, among those given, of the message that it was made from. */
export interface Converted {
  message: MessageInput;
  from: number;
}

/** The tool that each call so far went to, by the call's id. */
type Calls = Map<string, string>;

/** Null for an application's instructions to its model, which nobody said. */
const ROLES = new Map<string, Role | null>([
  ['user', 'USER'],
  ['human', 'USER'],
  ['assistant', 'ASSISTANT'],
  ['ai', 'ASSISTANT'],
  ['tool', 'TOOL'],
  ['function', 'TOOL'],
  ['system', null],
  ['developer', null],
]);

const RESPONSES_ITEM = /_call$|_output$|^reasoning$|^item_reference$|^mcp_/;
const TOOL_PART = /tool_result$|_output$|^tool-|^dynamic-tool$/;

/**
 * A tool's result becomes a TOOL message, with the tool as its speaker, whoever's message carried it. Instructions,
 * reasoning, the calls themselves, and files other than inline images are left out.
 */
export function toMessages(given: readonly (MessageInput | ChatMessage)[]): Converted[] {
  const calls: Calls = new Map();
  return given.flatMap((one: Fields, from) => {
    const { at, externalId, recallId, metadata } = Object(one) as Fields;
    return convert(Object(one), from, calls).map((said, index) => {
      const id = externalId && index > 0 ? `${externalId}#${index}` : externalId;
      return { from, message: { ...said, ...present({ at, recallId, metadata, externalId: id }) } };
    });
  });
}

function convert(given: Fields, from: number, calls: Calls): MessageInput[] {
  const isItem = given.role == null && RESPONSES_ITEM.test(given.type);
  const role = isItem ? 'ASSISTANT' : ROLES.get(String(given.role ?? given.type ?? 'user').toLowerCase());
  if (role === undefined) throw unreadable(from, 'has a role other than user, assistant, tool and system');
  if (role === null) return [];
  const content = isItem ? given : (given.parts ?? given.content);
  if (content === undefined && 'text' in given) return [{ ...(given as MessageInput), role }];
  if (content == null && role !== 'ASSISTANT') throw unreadable(from, 'has no `text`, `content` or `parts`');

  const parts = partsOf(content);
  for (const call of [...partsOf(given.tool_calls), ...parts]) {
    const name = call.function?.name ?? call.name;
    const id = call.call_id ?? call.id;
    if (name && id) calls.set(id, name);
  }
  const speaker = given.speaker ?? given.name ?? calls.get(given.tool_call_id);
  const ofTools = parts.filter(({ type }) => TOOL_PART.test(type));
  if (role === 'TOOL' && ofTools.length === 0) return output(content, speaker);
  return [...ofTools.flatMap((part) => resultIn(part, calls)), ...words(parts, role, speaker)];
}

function partsOf(content: unknown): Fields[] {
  return [content ?? []].flat().map((part) => (typeof part === 'string' ? { type: 'text', text: part } : Object(part)));
}

function words(parts: Fields[], role: Role, speaker: string | undefined): MessageInput[] {
  const text = parts.flatMap(({ type, text }) => (/^(input_|output_)?text$/.test(type) ? [text] : [])).join('\n');
  const [image, ...others] = parts.flatMap(imageIn);
  const said = [...(image || text.trim() ? [{ text, image }] : []), ...others.map((image) => ({ text: '', image }))];
  return said.map((one) => present({ ...one, role, speaker }));
}

function resultIn(part: Fields, calls: Calls): MessageInput[] {
  if (part.type === 'tool-result') return output(part.output?.value ?? part.output, part.toolName);
  const tool = part.toolName ?? calls.get(part.tool_use_id ?? part.call_id) ?? /^tool-(.+)/.exec(part.type)?.[1];
  return output(part.output ?? part.content, tool);
}

/** A tool answers with text, with content parts, or with data of its own. */
function output(value: unknown, tool: string | undefined): MessageInput[] {
  const parts = partsOf(value);
  const isContent = parts.every(({ type }) => /text$|image|file|media|document/.test(type));
  return words(isContent ? parts : partsOf(JSON.stringify(value)), 'TOOL', tool);
}

/** No address is fetched, so only an image that is in the message itself is kept. */
function imageIn(part: Fields): { data: string }[] {
  if (!/image/.test(`${part.type} ${part.mediaType}`)) return [];
  const file = part.image_url?.url ?? part.image_url ?? part.source?.data ?? part.image ?? part.data ?? part.url;
  const bytes = ArrayBuffer.isView(file) && Array.from(file as Uint8Array, (byte) => String.fromCharCode(byte));
  const data = bytes ? btoa(bytes.join('')) : String(file ?? '');
  return /^data:|^[\w+/=\s-]+$/.test(data) ? [{ data }] : [];
}

function present<Given extends object>(given: Given): Given {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value != null)) as Given;
}

function unreadable(from: number, fault: string): MemtrailError {
  return new MemtrailError('BAD_USER_INPUT', `Message ${from} ${fault}.`);
}
