import type { Command } from 'commander';
import type { Conversation, SourcedMemory } from '../../sdk/index.ts';
import { action, spaceOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { table } from '../table.ts';

export function define(command: Command): void {
  command
    .argument('[name]', 'the one to read (default: list them, the latest first)')
    .addOption(spaceOption())
    .addOption(limitOption())
    .addOption(allOption());

  action(command, async (frame) => {
    const [conversation] = frame.args;
    const space = await frame.space();
    return conversation === undefined
      ? listed(frame, frame.client.conversations({ space, order: 'NEWEST_FIRST' }), conversationTable)
      : listed(frame, frame.client.turns({ space, conversation }), turnTable);
  });
}

const minute = (at: string): string => at.slice(0, 16).replace('T', ' ');

function conversationTable(conversations: Conversation[]): string {
  const rows = conversations.map(({ lastAt, turnCount, name }) => [minute(lastAt), String(turnCount), name]);
  return rows.length > 0 ? table(['last said (UTC)', 'turns', 'name'], rows) : 'No conversations.';
}

function turnTable(turns: SourcedMemory[]): string {
  const rows = turns.map(({ at, text, evidence }) => {
    const { speaker, role } = evidence.nodes[0]?.source ?? {};
    return [minute(at), speaker ?? role?.toLowerCase() ?? '', text ?? ''];
  });
  return rows.length > 0 ? table(['said (UTC)', 'by', 'text'], rows) : 'There is no such conversation.';
}
