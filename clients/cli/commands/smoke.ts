import type { Command } from 'commander';
import { createClient } from '../../sdk/index.ts';
import { findSettings } from '../../sdk/settings.ts';
import { type Check, smoke } from '../../smoke/index.ts';
import { count } from '../arguments.ts';
import { EXIT } from '../exit.ts';
import { action } from '../frame.ts';
import { oneLine } from '../table.ts';

const HELP = `
The key is MEMTRAIL_KEY: one for every space, with READ, WRITE, FORGET and AUDIT.
It writes to a space of its own and erases it. Exits with 1 if a check fails.`;

export function define(command: Command): void {
  command
    .argument('[url]', "the server (default: MEMTRAIL_URL, or the local home's)")
    .option('--timeout <seconds>', 'how long each request may take', count, 30)
    .addHelpText('after', HELP);

  action<{ timeout: number }>(command, async ({ args: [address], options, json, print, note }) => {
    const { url, key } = findSettings({ url: address });
    const timeoutMs = options.timeout * 1000;
    const checks: Check[] = [];
    for await (const check of smoke(url, createClient({ url, key, timeoutMs, retries: 0 }), timeoutMs)) {
      checks.push(check);
      if (!json) print(check, lineOf);
    }
    const failed = checks.filter(({ result }) => result === 'failed').map(({ name }) => name);
    if (json) print({ url, ok: failed.length === 0, checks }, String);
    note(failed.length > 0 ? `Failed: ${failed.join(', ')}.` : `All ${checks.length} checks passed.`);
    if (failed.length > 0) process.exitCode = EXIT.failure;
  });
}

function lineOf({ name, result, ms, detail }: Check): string {
  const mark = result === 'failed' ? 'FAILED' : result;
  return `${mark.padEnd(8)}${name.padEnd(13)}${(result === 'skipped' ? '' : `${ms} ms`).padStart(9)}  ${oneLine(detail)}`;
}
