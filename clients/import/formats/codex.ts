/** A session of Codex, from ~/.codex/sessions. Its `event_msg` lines repeat its items for the screen. */
import { otherBlocks, roleOf, skippedBlock, withoutTagged, wordsOf } from '../content.ts';
import { instant } from '../dates.ts';
import { BadRecord, clean, digest, fieldsOf, isFields, message, ownId, type Entry, type Fields } from '../entry.ts';

const REQUEST = /^## My request(?: for Codex)?:/m;
const ADDED = /^(skill|subagents|image|[a-z]+([_-][a-z]+)+)$/;

/** Reads the lines of one file, and gives nothing for a record that is not Codex's. */
export function codexReader(): (record: Fields, where: string) => Iterable<Entry> | undefined {
  /** Early versions wrote bare items after a first line with the session's id and time. */
  let session: { conversation: string; at?: string; bare: boolean; subagent: boolean } | undefined;
  let count = 0;

  return (record, where) => {
    const wrapped = isFields(record.payload) && typeof record.type === 'string' && 'timestamp' in record;
    const opensBare = !session && 'instructions' in record && 'id' in record && 'timestamp' in record;
    if (record.type === 'session_meta' || opensBare) {
      const { id, timestamp, source } = wrapped ? fieldsOf(record.payload) : record;
      const conversation = `codex:${ownId(id) ?? digest(timestamp)}`;
      session ??= { conversation, at: instant(timestamp), bare: !wrapped, subagent: 'subagent' in fieldsOf(source) };
    } else if (
      wrapped ? !session && !/^(response_item|event_msg|turn_context)$/.test(String(record.type)) : !session?.bare
    ) {
      return undefined;
    }
    if (opensBare || (wrapped ? record.type !== 'response_item' : 'record_type' in record)) {
      throw new BadRecord("it is the session's bookkeeping");
    }
    session ??= { conversation: `codex:${digest(record.timestamp)}`, bare: false, subagent: false };
    if (session.subagent) throw new BadRecord("it is a subagent's");

    const item = wrapped ? fieldsOf(record.payload) : record;
    const { role, text } = spoken(item);
    const at = instant(record.timestamp) ?? session.at;
    const externalId = digest(wrapped ? [at, item.call_id] : ++count, role, text);
    const left = otherBlocks(item.content).map((block) => skippedBlock(where, block));
    return [message(where, session.conversation, { role, text, at, externalId }), ...left];
  };
}

function spoken(item: Fields): { role: 'USER' | 'ASSISTANT' | 'TOOL'; text: string } {
  const type = clean(item.type);
  if (type.endsWith('_output')) return { role: 'TOOL', text: outputOf(item.output) };
  if (type === 'reasoning') throw new BadRecord("it is the assistant's reasoning");
  if (type !== 'message')
    throw new BadRecord(type.endsWith('_call') ? 'it is a tool call' : "it is the session's bookkeeping");
  const role = roleOf(item.role);
  if (role !== 'USER') return { role, text: wordsOf(item.content) };
  const text = wordsOf([item.content].flat().map((block) => typed(wordsOf([block]))));
  if (text === '') throw new BadRecord('Codex wrote it');
  return { role, text };
}

/** Codex sends its instructions, its surroundings and what an editor has open as the user's words. */
function typed(text: string): string {
  if (/^(# AGENTS\.md instructions|<\/?image\b[^\n]*>$)/.test(text)) return '';
  const request = /^[#<]/.test(text) ? REQUEST.exec(text) : null;
  return withoutTagged(request ? text.slice(request.index + request[0].length) : text, (tag) => ADDED.test(tag));
}

/** A command's output is wrapped, with its exit code, in JSON of its own. */
function outputOf(output: unknown): string {
  if (isFields(output)) return wordsOf(output.content ?? output.output);
  try {
    const { output: inner, metadata } = JSON.parse(output as string);
    return wordsOf(typeof inner === 'string' && metadata ? inner : output);
  } catch {
    return wordsOf(output);
  }
}
