/** What the person and the agent said to each other, out of a transcript in which much else has the user's role. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import type { MessageInput } from '../sdk/index.ts';

/** The most that the server takes in one message. */
const LONGEST_MESSAGE = 100_000;

/** Claude Code wraps what it adds, such as a command's output, in tags named like `<bash-stdout>` or `<ide_selection>`. */
const ADDED = /^\s*(?:<[a-z]+[-_][\w-]+[\s>]|\[Request interrupted)/;
const REMINDER = /<system-reminder>[^]*?(?:<\/system-reminder>|$)/g;

interface Entry {
  type?: string;
  uuid?: string;
  timestamp?: string;
  origin?: { kind?: string };
  promptSource?: string;
  message?: { content?: string | { type?: string; text?: string }[] };
  [flag: string]: unknown;
}

export interface Turn {
  prompt: MessageInput;
  /** The agent's last words before the next prompt. */
  reply?: MessageInput;
}

/** The turns that begin after the byte `start`, and the byte at which the last whole line ends. */
export async function readTurns(path: string, start: number): Promise<{ turns: Turn[]; end: number }> {
  const turns: Turn[] = [];
  let [end, unfinished] = [start, ''];
  for await (const chunk of createReadStream(path, { start, encoding: 'utf8' }) as AsyncIterable<string>) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      end += Buffer.byteLength(line) + 1;
      take(parse(line), turns);
    }
  }
  take(parse(unfinished), turns);
  return { turns, end };
}

function parse(line: string): Entry {
  try {
    return Object(JSON.parse(line)) as Entry;
  } catch {
    return {};
  }
}

function take(entry: Entry, turns: Turn[]): void {
  const { type, uuid, timestamp: at, origin, promptSource, message } = entry;
  const flags = ['isMeta', 'isSidechain', 'isCompactSummary', 'isApiErrorMessage', 'toolUseResult'];
  if (flags.some((flag) => entry[flag])) return;
  const content = message?.content ?? [];
  const parts = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
  const texts = parts.flatMap((part) => (part.type === 'text' && part.text?.trim() ? [part.text] : []));
  const last = turns.at(-1);
  if (type === 'assistant' && last && texts.length > 0) last.reply = { ...replyOf(texts.join('\n')), at };

  const isPersons = (origin ? origin.kind === 'human' : true) && promptSource !== 'system';
  if (type !== 'user' || !isPersons || parts.some((part) => part.type === 'tool_result')) return;
  const typed = texts.map((text) => text.replace(REMINDER, '').trim()).filter((text) => text && !ADDED.test(text));
  const text = fitted(typed.join('\n'));
  if (text) turns.push({ prompt: { role: 'USER', text, at, externalId: uuid ?? digestOf(text) } });
}

/** Its id comes from its words, since a `Stop` hook is given them without one. */
export function replyOf(text: string): MessageInput {
  return { role: 'ASSISTANT', text: fitted(text), externalId: digestOf(text) };
}

function digestOf(text: string): string {
  return `digest:${createHash('sha256').update(text).digest('hex')}`;
}

export function fitted(text: string): string {
  return text.slice(0, LONGEST_MESSAGE);
}
