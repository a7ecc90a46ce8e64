import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { Refusal } from '../core/base/errors.ts';
import { exportEvents } from '../core/commands/audit/export.ts';
import type { Context } from './context.ts';
import { instant } from './scalars.ts';

const MEDIA_TYPES = { jsonl: 'application/jsonl', csv: 'text/csv' };

const parameters = z.strictObject({
  format: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['jsonl', 'csv']))
    .default('jsonl'),
  space: z.string().optional(),
  types: z
    .union([z.string(), z.array(z.string())])
    .transform((types) => [types].flat().flatMap((list) => list.split(',').map((type) => type.trim())))
    .optional(),
  memory: z.string().optional(),
  actor: z.string().optional(),
  since: instant.optional(),
  until: instant.optional(),
});

const TIME = 'a date, or a date and time with its offset, such as 2026-03-01T09:30:00Z (write + as %2B)';
const EXPECTED: Record<string, string> = { format: 'jsonl or csv', since: TIME, until: TIME };

/** Streams the audit trail as a file. A failure part-way breaks the connection, so a short file never looks whole. */
export async function sendExport(context: Context, request: Request, response: Response): Promise<void> {
  const { core, scope } = context;
  const { data, error } = parameters.safeParse({ ...request.query });
  if (error) {
    const name = error.issues[0]?.path[0]?.toString();
    const known = `The parameters are ${Object.keys(parameters.shape).join(', ')}.`;
    throw new Refusal('BAD_USER_INPUT', name ? `\`${name}\` must be ${EXPECTED[name] ?? 'given once'}.` : known);
  }
  const { format, space, ...filter } = data;
  const text = await exportEvents(core, scope, { format, space, filter });
  response.attachment(`memtrail-audit.${format}`).type(`${MEDIA_TYPES[format]}; charset=utf-8`);
  await pipeline(Readable.from(text, { objectMode: false }), response, { end: false });
  await context.confirmPlace();
  response.end();
}
