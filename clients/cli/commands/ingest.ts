import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { parse, resolve } from 'node:path';
import type { Command } from 'commander';
import { MemtrailError, type Decision, type DocumentInput } from '../../sdk/index.ts';
import { moment, textFile, textFrom } from '../arguments.ts';
import { reportCapture } from '../decisions.ts';
import { action, externalIdOption, metadataOption, spaceOption } from '../frame.ts';

interface Options {
  title?: string;
  externalId?: string;
  at?: string;
  untrusted?: boolean;
  metadata?: object;
}

const MAX_BYTES = 8_000_000;

export function define(command: Command): void {
  command
    .argument('<files...>', 'UTF-8 text or Markdown files, or - for standard input')
    .addOption(spaceOption())
    .option('--title <title>', "what it is about (default: the file's name)")
    .addOption(externalIdOption("your id for it (default: made from the file's path)"))
    .option('--at <date>', 'when it was written (default: now)', moment)
    .option('--untrusted', 'quarantine it until it is approved or confirmed')
    .addOption(metadataOption())
    .addHelpText('after', '\nIngesting a changed file again supersedes its earlier version.');

  action<Options>(command, async (frame) => {
    const { title, externalId, at, untrusted, metadata } = frame.options;
    if (externalId !== undefined && frame.args.length > 1) {
      throw new MemtrailError('BAD_USER_INPUT', '--external-id names one document, so give one file.');
    }
    const files: DocumentInput[] = [];
    for (const path of frame.args) files.push(await read(path));

    const space = await frame.space();
    const decisions: Decision[] = [];
    for (const [index, file] of files.entries()) {
      const named = { title: title ?? file.title, externalId: externalId ?? file.externalId };
      const documents = [{ text: file.text, ...named, at, trusted: !untrusted, metadata }];
      const capture = await frame.client.ingest({ space, documents });
      for (const decision of capture.decisions) decisions.push({ ...decision, index });
    }
    reportCapture(frame, { decisions });
  });
}

async function read(path: string): Promise<DocumentInput> {
  if (path === '-') return { text: await textFrom([path]) };
  const info = await stat(path).catch(() => undefined);
  if (!info) throw new MemtrailError('NOT_FOUND', `There is no file at ${path}.`);
  if (info.isDirectory() || info.size > MAX_BYTES) {
    throw new MemtrailError(
      'BAD_USER_INPUT',
      `${path} is a folder or too long for one document. Use \`memtrail import\`.`,
    );
  }
  const text = await textFile(path);
  if (text.trim() === '') throw new MemtrailError('BAD_USER_INPUT', `${path} is empty.`);
  const externalId = `file:${createHash('sha256').update(resolve(path)).digest('hex').slice(0, 24)}`;
  return { text, title: parse(path).name, externalId };
}
