import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { MemtrailError } from '../../sdk/index.ts';
import { oneOf } from '../arguments.ts';
import { action, spaceOption, type Frame } from '../frame.ts';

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

  if (!options.force && (await stat(file).catch(() => null))) {
    throw new MemtrailError('BAD_USER_INPUT', `There is already a file at ${file}. Pass --force to replace it.`);
  }
  // The file appears whole or not at all, and only its owner may read it.
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(parts, createWriteStream(draft, { mode: 0o600, flags: 'wx' }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
  const { size } = await stat(file);
  print({ space: name, format, file, bytes: size }, () => `Wrote the passport of "${name}" to ${file}.`);
}
