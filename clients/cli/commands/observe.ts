import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { type ImageInput, MemtrailError, type Role } from '../../sdk/index.ts';
import { choices, moment, oneOf, textFrom } from '../arguments.ts';
import { reportCapture } from '../decisions.ts';
import { action, externalIdOption, metadataOption, spaceOption } from '../frame.ts';

const ROLES: Role[] = ['USER', 'ASSISTANT', 'TOOL'];

/** The server's limit, known here so that a larger file is not sent only to be refused as a request. */
const MOST_MEGABYTES = 20;

interface Options {
  conversation?: string;
  role?: Role;
  speaker?: string;
  at?: string;
  externalId?: string;
  metadata?: object;
  image?: string;
  caption?: string;
}

export function define(command: Command): void {
  command
    .argument('[text...]', 'the message (default: standard input, or none with --image)')
    .addOption(spaceOption())
    .option('-c, --conversation <name>', 'the conversation that it belongs to')
    .option('--role <role>', `${choices(ROLES)} (default: user)`, oneOf(ROLES))
    .option('--speaker <name>', 'who spoke, where there are several people')
    .option('--at <date>', 'when it was said (default: now)', moment)
    .addOption(externalIdOption())
    .addOption(metadataOption())
    .option('--image <file>', 'a picture that came with it: JPEG, PNG, WebP, GIF or AVIF')
    .option('--caption <text>', 'what the picture shows, for a server with no captioner')
    .addHelpText('after', '\nFor a whole conversation in a file, use `memtrail import`.');

  action<Options>(command, async (frame) => {
    const { conversation, role, speaker, at, externalId, metadata } = frame.options;
    const image = await imageFrom(frame.options);
    const text = image && frame.args.length === 0 ? '' : await textFrom(frame.args);
    const messages = [{ text, image, role, speaker, at, externalId, metadata }];
    reportCapture(frame, await frame.client.observe({ space: await frame.space(), conversation, messages }));
  });
}

async function imageFrom({ image, caption }: Options): Promise<ImageInput | undefined> {
  if (image === undefined) {
    if (caption !== undefined) throw new MemtrailError('BAD_USER_INPUT', '--caption goes only with --image.');
    return undefined;
  }
  const bytes = await readFile(image).catch((cause: unknown) => {
    throw new MemtrailError('NOT_FOUND', `There is no file to read at ${image}.`, { cause });
  });
  if (bytes.length > MOST_MEGABYTES * 1024 * 1024) {
    throw new MemtrailError('LIMIT_EXCEEDED', `An image may be at most ${MOST_MEGABYTES} MB, and ${image} is larger.`);
  }
  return { data: bytes.toString('base64'), caption };
}
