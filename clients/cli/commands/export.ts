import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { oneOf } from '../arguments.ts';
import { action, spaceOption, type Frame } from '../frame.ts';
import { writeNewFile } from '../write-file.ts';

interface Options {
  format?: 'jsonld' | 'markdown';
  force?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[file]', 'where to write it (default: stdout)')
    .addOption(spaceOption())
    .option('--format <format>', 'jsonld or markdown (default: by extension, or jsonld)', oneOf(['jsonld', 'markdown']))
    .option('--force', 'replace the file if there is one')
    .addHelpText('after', '\n`memtrail import` takes a JSON-LD passport in again, here or elsewhere.');
  action(command, run);
}

async function run({ args: [file], options, client, space, print }: Frame<Options>): Promise<void> {
  const format = options.format ?? (/^\.(md|markdown)$/i.test(extname(file ?? '')) ? 'markdown' : 'jsonld');
  const name = await space();
  const parts = client.passport({ space: name, format: format === 'markdown' ? 'MARKDOWN' : 'JSON_LD' });
  // Neither format has a control character in it, so it is safe on a terminal as it is.
  if (file === undefined || file === '-') return pipeline(parts, process.stdout, { end: false });

  const size = await writeNewFile(file, parts, options.force);
  print({ space: name, format, file, bytes: size }, () => `Wrote the passport of "${name}" to ${file}.`);
}
