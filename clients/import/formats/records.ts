/** JSON records. Each is told by its own marks, so a file needs no name and may mix them. */
import { attempt, BadFile, isFields, skipped, type Entry, type Fields } from '../entry.ts';
import type { JsonRecord } from '../json.ts';
import type { Reading } from '../reading.ts';
import { fromChatGpt } from './chatgpt.ts';
import { fromClaude, fromClaudeKnowledge, isClaudeKnowledge, isClaudeManifest } from './claude.ts';
import { fromClaudeCode, isClaudeCode } from './claude-code.ts';
import { codexReader } from './codex.ts';
import { fromKnowledgeGraph, isKnowledgeGraph } from './knowledge-graph.ts';
import { langChainRow } from './langchain.ts';
import { fromMem0, isMem0, pageNotice } from './mem0.ts';
import { fromMessenger, isMessenger } from './messenger.ts';
import { fromPassport, isPassportHeader } from './passport.ts';
import { rowReader, type Setting } from './rows.ts';
import { shareGptRow } from './sharegpt.ts';
import { isSlack, slackReader } from './slack.ts';
import { fromTelegram, isTelegram } from './telegram.ts';

export async function* fromRecords(records: AsyncIterable<JsonRecord>, reading: Reading): AsyncGenerator<Entry> {
  const [rows, codex] = [rowReader(reading), codexReader()];
  let slack: Awaited<ReturnType<typeof slackReader>> | undefined;
  let passport: { header: Fields; list: number } | undefined;
  /** The conversation that is being read, and how many of its messages came in earlier slices. */
  const current = { number: 1, before: 0 };

  for await (const record of records) {
    const { where } = record;
    if ('problem' in record) yield skipped(where, record.problem);
    else if ('wrapper' in record) yield* pageNotice(reading.file.name, record.wrapper, record.count);
    else if (isPassportHeader(record.value)) passport = { header: record.value, list: record.list };
    else if (passport?.list === record.list) yield fromPassport(passport.header, record.value, where);
    else {
      const { value, list, more } = record;
      const chat = isFields(value) ? value : {};
      const messages = 'mapping' in chat ? undefined : [value, chat.messages, chat.conversations].find(Array.isArray);
      if (!slack && (messages ?? [value]).some(isSlack)) slack = await slackReader(reading);
      if (!messages) {
        yield* attempt(where, () => fromValue(value, where, { list: `list ${list}` }));
        continue;
      }
      yield* fromChat(chat, messages, where);
      Object.assign(
        current,
        more ? { before: current.before + messages.length } : { number: current.number + 1, before: 0 },
      );
    }
  }

  function* fromChat(chat: Fields, messages: unknown[], where: string): Generator<Entry> {
    if (chat.is_do_not_remember) return yield skipped(where, 'it is marked not to be remembered');
    if (isMessenger(chat)) return yield* fromMessenger(chat, where);
    for (const [index, message] of messages.entries()) {
      const place = `${where}, message ${current.before + index + 1}`;
      yield* attempt(place, () => fromValue(message, place, { list: `conversation ${current.number}`, chat }));
    }
  }

  function fromValue(value: unknown, where: string, setting: Setting): Iterable<Entry> {
    if (typeof value === 'string') return rows({ text: value }, where, setting);
    if (!isFields(value)) return [skipped(where, 'it is not an object')];
    if ('mapping' in value) return fromChatGpt(value, where);
    if ('chat_messages' in value) return fromClaude(value, where);
    if (isClaudeKnowledge(value)) return fromClaudeKnowledge(value, where);
    if (isClaudeManifest(value)) throw new BadFile("it only lists an export's zips: download them, and import those");
    if (isClaudeCode(value)) return fromClaudeCode(value, where);
    if (isMem0(value)) return [fromMem0(value, where, reading.survey)];
    if (isKnowledgeGraph(value)) return fromKnowledgeGraph(value, where);
    if (slack && isSlack(value)) return slack(value, where);
    if (isTelegram(value)) return [fromTelegram(value, setting.chat ?? {}, where)];
    const known = langChainRow(value) ?? shareGptRow(value, setting.chat);
    return known
      ? rows(known, where, { ...setting, known: true })
      : (codex(value, where) ?? rows(value, where, setting));
  }
}
