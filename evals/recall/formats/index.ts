/** Reads each benchmark's file format into a suite. */
import { z } from 'zod';
import { readJson } from '../../read-json.ts';
import type { Suite } from '../suite.ts';
import { readChats } from './chats.ts';
import { readDialogues } from './dialogues.ts';
import { readLocomo } from './locomo.ts';
import { readLongMemEval } from './longmemeval.ts';
import { readMultihop } from './multihop.ts';

export const FORMATS = {
  chats: readChats,
  dialogues: readDialogues,
  locomo: readLocomo,
  longmemeval: readLongMemEval,
  multihop: readMultihop,
};
export type Format = keyof typeof FORMATS;

export async function readSuite(format: Format, file: string): Promise<Suite> {
  try {
    return FORMATS[format](await readJson(file));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).syscall) throw cause;
    const problem =
      cause instanceof z.ZodError ? z.prettifyError({ issues: cause.issues.slice(0, 3) }) : (cause as Error).message;
    throw new Error(`${file} is not in the ${format} format:\n${problem}`, { cause });
  }
}
