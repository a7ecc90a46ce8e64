import { createInterface } from 'node:readline/promises';
import type { Command } from 'commander';
import {
  DecideReviewsDocument,
  type QueuedReviewFragment,
  type ReviewKind,
  ReviewQueueDocument,
  type ReviewState,
} from '../../generated/operations.ts';
import { MemtrailError } from '../../sdk/index.ts';
import { choices, oneOf } from '../arguments.ts';
import { EXIT, exitCodeOf } from '../exit.ts';
import { action, anySpaceOption, type Frame, yesOption } from '../frame.ts';
import { allOption, limitOption, listed } from '../listing.ts';
import { oneLine, table } from '../table.ts';
import { plural } from '../terminal.ts';

interface Options {
  space?: string;
  state?: ReviewState;
  kind?: ReviewKind;
  note?: string;
  text?: string;
  all?: boolean;
}

const KINDS: ReviewKind[] = ['ADMISSION', 'PROMOTION', 'CONFLICT', 'UNDO'];
const STATES: ReviewState[] = ['OPEN', 'APPROVED', 'REJECTED', 'WITHDRAWN'];
const TOGETHER = 200;

export function define(command: Command): void {
  const selecting = (name: string, description: string, isDefault = false): Command =>
    command
      .command(name, { isDefault })
      .description(description)
      .addOption(anySpaceOption())
      .option('--kind <kind>', `only one of ${choices(KINDS)}`, oneOf(KINDS));

  action<Options>(
    selecting('next', 'go through the open reviews one by one; without a terminal, list them', true),
    (frame) => (process.stdin.isTTY && !frame.json ? interview(frame) : listed(frame, queue(frame), reviewTable)),
  );

  const list = selecting('list', 'list reviews').option(
    '--state <state>',
    `${choices(STATES)} (default: open)`,
    oneOf(STATES),
  );
  action<Options>(list.addOption(limitOption()).addOption(allOption()), (frame) =>
    listed(frame, queue(frame), reviewTable),
  );

  for (const approve of [true, false]) {
    const deciding = selecting(
      approve ? 'approve' : 'reject',
      approve ? 'approve reviews' : 'reject reviews; an admission is then erased',
    )
      .argument('[ids...]', 'ids of reviews')
      .option('--all', 'every open review of the space and kind')
      .option('--note <text>', 'why')
      .addOption(yesOption());
    if (approve) deciding.option('--text <text>', "approve these words in place of one fact's own");
    action<Options>(deciding, (frame) => decide(frame, approve));
  }
}

function queue({
  client,
  options: { space, state = 'OPEN', kind },
}: Frame<Options>): AsyncGenerator<QueuedReviewFragment> {
  return client.paginate(ReviewQueueDocument, { space, state, kind }, (page) => page.reviews);
}

async function decide(frame: Frame<Options>, approve: boolean): Promise<void> {
  const { client, options, args } = frame;
  const { note, text, all = false } = options;
  if (all === args.length > 0) throw new MemtrailError('BAD_USER_INPUT', 'Give either the ids of reviews, or --all.');
  if (text !== undefined) {
    if (args.length !== 1) throw new MemtrailError('BAD_USER_INPUT', '--text rewords one fact, so give one id.');
    return frame.print(
      await client.decideReview({ id: args[0] ?? '', approve, note, text }),
      () => 'Approved as reworded.',
    );
  }

  const ids = [...args];
  if (all) {
    for await (const { id } of queue(frame)) ids.push(id);
    if (ids.length > 0) await frame.confirm(`${approve ? 'Approve' : 'Reject'} ${plural(ids.length, 'review')}?`);
  }
  const results = [];
  for (let start = 0; start < ids.length; start += TOGETHER) {
    const input = { ids: ids.slice(start, start + TOGETHER), approve, note };
    results.push(...(await client.request(DecideReviewsDocument, { input })).decideReviews);
  }
  const refused = results.filter(({ refusal }) => refusal);
  frame.print(results, () =>
    [
      `${approve ? 'Approved' : 'Rejected'} ${plural(results.length - refused.length, 'review')}.`,
      ...refused.map(({ id, refusal }) => `${id}: ${refusal?.message}`),
    ].join('\n'),
  );
  if (refused.length > 0)
    process.exitCode = refused.length < results.length ? EXIT.incomplete : exitCodeOf(refused[0]?.refusal);
}

async function interview(frame: Frame<Options>): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const lines = terminal[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string | undefined> => {
    terminal.setPrompt(question);
    terminal.prompt();
    return ((await lines.next()).value as string | undefined)?.trim();
  };
  let decided = 0;
  try {
    for await (const review of queue(frame)) {
      frame.note(`\n${reviewCard(review)}`);
      const editable = review.kind === 'ADMISSION' && !review.memory.verbatim;
      let key: string | undefined;
      do
        key = (await ask(`[a]pprove, [r]eject, ${editable ? '[e]dit and approve, ' : ''}[s]kip or [q]uit? `))
          ?.toLowerCase()
          .slice(0, 1);
      while (key !== undefined && !['a', 'r', 's', 'q', editable ? 'e' : 'q'].includes(key));
      if (key === 's') continue;
      if (key === 'q' || key === undefined) break;
      const text = key === 'e' ? await ask('New words: ') : null;
      const note = text === undefined ? undefined : await ask('Note (optional): ');
      if (note === undefined) break;
      try {
        await frame.client.decideReview({ id: review.id, approve: key !== 'r', text, note });
        decided += 1;
      } catch (error) {
        if (!(error instanceof MemtrailError) || error.code === 'UNAVAILABLE') throw error;
        frame.note(`Not decided: ${error.message}`);
      }
    }
  } finally {
    terminal.close();
  }
  frame.print({ decided }, () => `Decided ${plural(decided, 'review')}.`);
}

function reviewCard({ kind, reason, memory, against }: QueuedReviewFragment): string {
  const evidence = memory.evidence.nodes.map(({ quote, source }) => {
    const who = source.speaker ?? source.title ?? source.role?.toLowerCase() ?? 'document';
    return `  from ${who}, ${source.at.slice(0, 10)}: ${quote ?? '(erased)'}`;
  });
  const lines = [`${kind} in ${memory.space}: ${reason}`, `  ${memory.text}`, ...evidence];
  if (against) lines.push(`  approving supersedes: ${against.text}`);
  return lines.map(oneLine).join('\n ');
}

function reviewTable(reviews: QueuedReviewFragment[]): string {
  const rows = reviews.map(({ id, kind, memory, reason }) => [
    id,
    kind.toLowerCase(),
    memory.space,
    `${memory.text ?? ''} (${reason})`,
  ]);
  return rows.length > 0 ? table(['id', 'kind', 'space', 'memory'], rows) : 'No reviews.';
}
