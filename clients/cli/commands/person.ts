import type { Command } from 'commander';
import { MemtrailError, type PersonFinding } from '../../sdk/index.ts';
import { repeated, textFile } from '../arguments.ts';
import { erase, type ErasingOptions, previewText, withErasingOptions } from '../erasing.ts';
import { action } from '../frame.ts';
import { oneLine } from '../table.ts';
import { plural } from '../terminal.ts';
import { writeNewFile } from '../write-file.ts';

type FindOptions = Partial<Record<'alias' | 'email' | 'phone' | 'space', string[]>> & {
  list?: string;
  force?: boolean;
};

const HEADING = `# Put an x in the box of each finding that is about the person. The certain ones have it already.
# Then run \`memtrail person export\` or \`memtrail person erase\` on this file, and delete it.
`;

export function define(command: Command): void {
  const find = command
    .command('find')
    .description('list every place in the tenant that may be about a person')
    .argument('<name...>', 'their full name')
    .option('--alias <name>', 'another name of theirs; repeat it for more', repeated)
    .option('--email <address>', 'an address of theirs', repeated)
    .option('--phone <number>', 'a number of theirs', repeated)
    .option('-s, --space <name>', 'a space that is theirs', repeated)
    .option('--list <file>', 'write the findings to a file, to tick')
    .option('--force', 'replace the file if there is one');
  action<FindOptions>(find, async ({ args, options, client, print }) => {
    const { alias: aliases, email: emails, phone: phones, space: spaces, list, force } = options;
    const findings: PersonFinding[] = [];
    for await (const finding of client.findPerson({ name: args.join(' '), aliases, emails, phones, spaces })) {
      findings.push(finding);
    }
    const entries = findings.map((finding) => `${entryOf(finding)}\n`).join('\n');
    if (list === undefined) return print(findings, () => entries.trimEnd() || 'Nothing was found.');
    await writeNewFile(list, [`${HEADING}\n${entries}`], force);
    const certain = findings.filter(({ certainty }) => certainty === 'CERTAIN').length;
    const possible = findings.length - certain;
    print(
      { file: list, certain, possible },
      () => `Wrote ${certain} certain and ${plural(possible, 'possible finding')} to ${list}.`,
    );
  });

  const exporting = command
    .command('export')
    .description('write out all that is held at the ticked findings, with who was shown what')
    .argument('<list>', 'the file from `person find --list`')
    .argument('<file>', 'where to write the JSON')
    .option('--force', 'replace the file if there is one');
  action<{ force?: boolean }>(exporting, async ({ args: [list = '', file = ''], options, client, print }) => {
    const findings = tickedIn(await textFile(list));
    const bytes = await writeNewFile(file, client.exportPerson(findings), options.force);
    print({ file, findings: findings.length, bytes }, () => `Wrote ${plural(findings.length, 'finding')} to ${file}.`);
  });

  const erasing = command
    .command('erase')
    .description('erase the ticked findings, with one receipt')
    .argument('<list>', 'the file from `person find --list`');
  action<ErasingOptions>(withErasingOptions(erasing), async (frame) => {
    const target = { findings: tickedIn(await textFile(frame.args[0] ?? '')) };
    if (frame.options.dryRun) return frame.print(await frame.client.previewErasure(target), previewText);
    await erase(frame, target, !frame.options.yes);
  });
}

/** Stored words are kept to an indented line of their own, where they cannot pass for a tick. */
function entryOf({ id, kind, certainty, matchedBy, space, speaker, at, text, count }: PersonFinding): string {
  const words = (name: string): string => name.toLowerCase().replace('_', ' ');
  const what = {
    SPACE: `the space, with ${plural(count ?? 0, 'memory', 'memories')}`,
    SPEAKER: `the speaker of ${plural(count ?? 0, 'message')} in "${space}"`,
  }[kind as string];
  const where =
    what ?? `${words(kind)} in "${space}"${speaker ? `, by ${speaker}` : ''}${at ? `, ${at.slice(0, 10)}` : ''}`;
  const box = certainty === 'CERTAIN' ? '[x]' : '[ ]';
  return `${box} ${id}\n    # ${words(certainty)}, by ${words(matchedBy)}: ${oneLine(where)}\n    # ${oneLine(text)}`;
}

export function tickedIn(list: string): string[] {
  const ticked = list.split('\n').flatMap((line, index) => {
    if (/^\s*(?:#|$)/.test(line)) return [];
    const [, tick, id] = /^\s*\[\s*([x✓✔]?)\s*\]\s*(\S+)\s*$/i.exec(line) ?? [];
    if (!id) throw new MemtrailError('BAD_USER_INPUT', `Line ${index + 1} must be "[x]" or "[ ]", and a finding's id.`);
    return tick ? [id] : [];
  });
  if (ticked.length === 0) throw new MemtrailError('BAD_USER_INPUT', 'No finding is ticked. Put an x in a box: [x].');
  return ticked;
}
