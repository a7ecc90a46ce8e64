import type { Command } from 'commander';
import { MemtrailError, type MemoryKind, type Recall, type RecallItem } from '../../sdk/index.ts';
import { choices, count, moment, repeated, someOf, textFrom } from '../arguments.ts';
import { action, spaceOption } from '../frame.ts';
import { describe, formOf, KINDS } from '../memory-table.ts';
import { table } from '../table.ts';

interface Options {
  space?: string[];
  limit?: number;
  maxTokens?: number;
  kind?: MemoryKind[];
  conversation?: string;
  validAt?: string;
  purpose?: string;
  audience?: string;
  thorough?: boolean;
  explain?: boolean;
  context?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[question...]', 'what to ask (default: standard input)')
    .addOption(spaceOption().argParser(repeated))
    .option('-n, --limit <count>', 'the most memories to show (default: 10)', count)
    .option('--kind <kinds>', `only these of ${choices(KINDS)}`, someOf(KINDS))
    .option('-c, --conversation <name>', 'only from this conversation')
    .option('--valid-at <date>', 'only what held in the world then', moment)
    .option('--purpose <purpose>', 'what the answer is for, which consent is checked against')
    .option('--audience <name>', 'who will see it, which caps its sensitivity')
    .option('--thorough', 'add the slower stages, such as reranking')
    .option('--explain', 'show what each score is made of')
    .option('--context', 'print only the text for a prompt, in a pipe too')
    .option('--max-tokens <count>', 'the most that the context may take (default: 2000)', count)
    .addHelpText('after', '\nRepeat --space to read several spaces.');
  command.hook('preAction', () => {
    if (command.opts().context && command.opts().json === undefined) command.setOptionValue('json', false);
  });

  action<Options>(command, async ({ args, options, client, space, print, note }) => {
    const { limit, maxTokens, kind, conversation, validAt, purpose, audience } = options;
    const recall = await client.recall({
      query: await textFrom(args),
      spaces: options.space ?? [await space()],
      filter: kind || conversation ? { kind, conversation } : undefined,
      effort: options.thorough ? 'THOROUGH' : 'FAST',
      limit,
      maxTokens,
      validAt,
      purpose,
      audience,
    });
    if (recall.mode === 'NONE') throw new MemtrailError('UNAVAILABLE', 'The server could not read its database.');
    if (recall.mode === 'FALLBACK') note('A stage of recall failed, so these results may be worse than usual.');
    print(recall, () => (options.context ? recall.context : recallTable(recall, options.explain)));
  });
}

export function recallTable({ items }: Recall, explain: boolean = false): string {
  const rows = items.map((item) => [
    item.score.toFixed(2),
    item.memory.id,
    item.memory.at.slice(0, 10),
    formOf(item.memory),
    explain ? `${describe(item.memory)} (${parts(item)})` : describe(item.memory),
  ]);
  return rows.length > 0 ? table(['score', 'id', 'said', 'form', 'text'], rows) : 'Nothing bears on that.';
}

function parts({ breakdown }: RecallItem): string {
  return breakdown.map(({ signal, value }) => `${signal} ${value.toFixed(2)}`).join(', ');
}
