/** What the commands that erase have in common: showing what would go, asking, and erasing exactly that. */
import type { Command } from 'commander';
import { PreviewForgetDocument } from '../generated/operations.ts';
import type { Erasure, ErasurePreview, Excerpt, ForgetTarget } from '../sdk/index.ts';
import { type Frame, yesOption } from './frame.ts';
import { memoryTable } from './memory-table.ts';
import { table } from './table.ts';
import { plural } from './terminal.ts';

export interface ErasingOptions {
  reason: string;
  requestedBy?: string;
  dryRun?: boolean;
  yes?: boolean;
}

const SHOWN = 20;

export function withErasingOptions(command: Command): Command {
  return command
    .option(
      '--reason <text>',
      'kept with the erasure, so do not repeat what is erased',
      'Asked for on the command line',
    )
    .option('--requested-by <name>', 'who asked for it, if not you')
    .option('--dry-run', 'only list what would be erased')
    .addOption(yesOption());
}

/** With `asks`, a person sees the preview first, and nothing but what it showed can go. */
export async function erase(frame: Frame<ErasingOptions>, target: ForgetTarget, asks: boolean): Promise<void> {
  const { client, options } = frame;
  const preview = (asks || target.matching) && target.space == null ? await client.previewErasure(target) : null;
  if (asks && preview) frame.note(previewText(preview, SHOWN));
  const count = asks && !preview ? await countOf(frame, target) : null;
  if (asks) await frame.confirm(`Erase ${plural(preview?.count ?? count ?? 0, 'memory', 'memories')} for good?`);
  const { reason, requestedBy } = options;
  const expected = { expectedDigest: preview?.digest, expectedCount: count };
  frame.print(await client.forget({ target, reason, requestedBy, ...expected }), erasureText);
}

/** A space may be large, so only its first few memories are fetched. */
async function countOf({ client, note }: Frame<unknown>, target: ForgetTarget): Promise<number> {
  const { nodes, totalCount } = (await client.request(PreviewForgetDocument, { target, first: SHOWN })).previewForget;
  if (nodes.length > 0) note(memoryTable(nodes) + andMore(totalCount - nodes.length));
  return totalCount;
}

export function previewText({ spaces, going, staying }: ErasurePreview, most = Infinity): string {
  const list = (excerpts: Excerpt[]): string =>
    table(
      ['memory', 'space', 'what', 'text'],
      excerpts.slice(0, most).map((one) => [one.memory.id, one.memory.space, whatOf(one), one.text]),
    ) + andMore(excerpts.length - most);
  return [
    ...spaces.map((space) => `The space "${space}" goes whole.`),
    going.length > 0 ? `This goes:\n${list(going)}` : 'No words match.',
    ...(staying.length > 0 ? [`\nThis says the same, and stays:\n${list(staying)}`] : []),
  ].join('\n');
}

function andMore(count: number): string {
  return count > 0 ? `\n… and ${count} more, which --dry-run lists` : '';
}

function whatOf({ memory, part, whole, echo }: Excerpt): string {
  if (part !== 'TEXT') return part.toLowerCase().replace('_', ' ');
  return !memory.verbatim ? 'fact' : echo ? 'echo' : whole ? 'whole' : 'words';
}

function erasureText({ count, receipt, storeFiles }: Erasure): string {
  const proof = receipt
    ? `${storeFiles?.detail}\nKeep this receipt as proof:\n${receipt}`
    : 'They are hidden now, and the receipt follows when the erasure ends.';
  return `Erased ${plural(count, 'memory', 'memories')}.\n${proof}`;
}
