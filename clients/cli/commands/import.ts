import { open, stat } from 'node:fs/promises';
import { InvalidArgumentError, type Command } from 'commander';
import { emptyTotals, ENDINGS, FORMATS, importPath, type ImportOptions } from '../../import/index.ts';
import { MemtrailError } from '../../sdk/index.ts';
import { oneOf } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { action, spaceOption, type Frame } from '../frame.ts';
import { importText, MOST_SKIPS, type ImportReport } from '../import-report.ts';
import { progressLine } from '../progress.ts';
import { plural } from '../terminal.ts';

interface Options extends Omit<ImportOptions, 'target' | `on${string}`> {
  dryRun?: boolean;
  report?: string;
}

const SAMPLE = 10;

export function define(command: Command): void {
  command
    .argument('<paths...>', `files (${ENDINGS.join(', ')}) or folders of them`)
    .addOption(spaceOption())
    .option('--me <name>', 'who the user is, in a chat of several people; repeat it for each name', names)
    .option('--dry-run', 'show the speakers, roles, dates and what would be skipped, and send nothing')
    .option('--report <file>', 'write each skipped record and its reason there, as JSON lines')
    .option('--format <format>', `${FORMATS.join(', ')} (default: by extension)`, oneOf(FORMATS))
    .option('--encoding <name>', 'such as windows-1252 or utf-16le (default: utf-8)', encoding)
    .option('--date-order <order>', 'dmy or mdy, for dates like 03/04/2024', oneOf(['dmy', 'mdy']))
    .option('--text-column <name>', 'the column or field that holds the text')
    .option('--speaker-column <name>', 'the one that says who speaks, or "none"')
    .option('--role-column <name>', 'the one that says user, assistant or tool, or "none"')
    .option('--date-column <name>', 'the one that says when, or "none"')
    .option('--conversation-column <name>', 'the one that names the conversation, or "none"')
    .option('--space-per-user', 'give each user of a mem0 export the space of their id')
    .addHelpText('after', '\nRunning it again adds nothing twice, so that is also how to resume.');
  action(command, run);
}

async function run({ args, options, client, space, print, note }: Frame<Options>): Promise<void> {
  for (const path of args) {
    if (!(await stat(path).catch(() => null))) throw new MemtrailError('NOT_FOUND', `There is no file at ${path}.`);
  }
  // The import waits out a server that stops on the way. One that is not there at all is reported at once.
  if (!options.dryRun) await client.viewer();
  const target = options.dryRun ? undefined : { client, space: await space() };
  const report: ImportReport = {
    dryRun: !target,
    space: target?.space ?? null,
    ...emptyTotals(),
    skippedCount: 0,
    skipped: [],
  };
  const total = (): number => report.read.messages + report.read.facts + report.read.documents;
  const log = options.report === undefined ? undefined : await open(options.report, 'w');
  const progress = progressLine();

  const hooks: ImportOptions = {
    onBytes: (read, size, step) =>
      progress.show(() => {
        const share = `${Math.floor((100 * read) / (size || read))}% ${step}`;
        return step === 'read' ? `${share}, ${plural(total(), 'record')}` : share;
      }),
    async onSkip(skip) {
      // A copy, since a piece of a string keeps the whole chunk that it was cut from in memory.
      if (++report.skippedCount <= MOST_SKIPS) report.skipped.push(structuredClone(skip));
      await log?.write(`${JSON.stringify(skip)}\n`);
    },
    onRecord(record) {
      if (target || total() > SAMPLE) return;
      const { where, type, input } = record;
      const from = record.type === 'document' ? record.input.title : record.input.speaker;
      const role = (record.type === 'message' && record.input.role) || null;
      (report.sample ??= []).push({
        where,
        type,
        at: input.at ?? null,
        role,
        from: from ?? role?.toLowerCase() ?? null,
        text: input.text.slice(0, 200),
      });
    },
  };
  try {
    await importPath(args, { ...options, ...hooks, target }, report);
  } catch (error) {
    progress.end();
    if (total() > 0)
      note(`The import stopped after reading ${plural(total(), 'record')}. Run the same command again to finish it.`);
    if (report.id) note(`To take back what it stored: memtrail undo --import ${report.id}`);
    throw error;
  } finally {
    progress.end();
    await log?.close();
  }

  if (total() + report.skippedCount > 0) print(report, importText);
  for (const { where, reason } of report.unreadable) note(`error: Cannot read ${where}: ${reason}.`);
  if (total() === 0 && report.unreadable.length > 0) process.exitCode = EXIT.usage;
  else if (total() === 0 || report.refused + report.unreadable.length > 0) process.exitCode = EXIT.incomplete;
}

function names(name: string, earlier: string[] = []): string[] {
  return [...earlier, name];
}

function encoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('Give a name such as utf-8, utf-16le, windows-1252 or shift_jis.');
  }
}
