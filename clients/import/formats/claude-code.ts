/** A session of Claude Code, from ~/.claude/projects. Much of what it logs in the user's turn, the user never typed. */
import { isToolResult, otherBlocks, skippedBlock, withoutTagged, wordsOf } from '../content.ts';
import { instant } from '../dates.ts';
import { BadRecord, clean, digest, fieldsOf, message, ownId, type Entry, type Fields } from '../entry.ts';

const ADDED =
  /^(system-reminder|ide_\w+|(local-)?command-\w+|bash-\w+|task-notification|[\w-]+-hook|teammate-message)$/;
const OUTPUT = /<(bash|local-command)-std(?:out|err)>/;

export function isClaudeCode(record: Fields): boolean {
  if (typeof record.type !== 'string') return false;
  if ('leafUuid' in record || 'parentUuid' in record || record.type === 'file-history-snapshot') return true;
  const worded = 'text' in record || 'content' in record || typeof record.message === 'string';
  return 'sessionId' in record && (record.type === 'queue-operation' || !worded);
}

export function* fromClaudeCode(record: Fields, where: string): Generator<Entry> {
  const { type, content } = turnIn(record);
  if (type !== 'user' && type !== 'assistant') throw new BadRecord("it is the session's bookkeeping");
  if (record.isSidechain === true) throw new BadRecord("it is a subagent's");
  const origin = fieldsOf(record.origin).kind ?? 'human';
  const made = record.isMeta || record.isCompactSummary || record.isApiErrorMessage || record.promptSource === 'system';
  if (made || origin !== 'human' || fieldsOf(record.message).model === '<synthetic>') {
    throw new BadRecord('Claude Code wrote it');
  }

  const conversation = `claude-code:${ownId(record.sessionId) ?? 'session'}`;
  const at = instant(record.timestamp);
  const say = (role: 'USER' | 'ASSISTANT' | 'TOOL', text: string, block?: number): Entry =>
    message(where, conversation, { role, text, at, externalId: digest(record.uuid ?? at, role, block, text) });
  const typed = (text: string): string => withoutTagged(text, (tag) => ADDED.test(tag));

  const blocks = otherBlocks(content);
  for (const [index, block] of blocks.entries()) {
    yield isToolResult(block) ? say('TOOL', typed(wordsOf(block.content)), index) : skippedBlock(where, block);
  }
  const words = wordsOf(content);
  if (words === '' && blocks.length > 0) return;
  if (type === 'assistant') return yield say('ASSISTANT', words);
  if (OUTPUT.exec(words)?.index === 0)
    return yield say('TOOL', clean(words.replace(/<\/?[\w-]+-std(out|err)>/g, '\n')));

  const own = wordsOf([content].flat().map((block) => typed(wordsOf([block]))));
  const said = own.startsWith('[Request interrupted by user') ? '' : own;
  yield said === '' ? { type: 'skipped', where, reason: 'Claude Code wrote it' } : say('USER', said);
}

/** What is typed while the agent works is logged as an attachment. */
function turnIn(record: Fields): { type: unknown; content: unknown } {
  const { type, commandMode = 'prompt', prompt, origin } = fieldsOf(record.attachment);
  const queued =
    type === 'queued_command' && commandMode === 'prompt' && (fieldsOf(origin).kind ?? 'human') === 'human';
  return queued ? { type: 'user', content: prompt } : { type: record.type, content: fieldsOf(record.message).content };
}
