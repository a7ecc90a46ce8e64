import { isUtf8 } from 'node:buffer';
import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { Refusal } from '../core/base/errors.ts';
import { checkJson } from './json.ts';
import type { ApiLimits } from './limits.ts';

export class TooLarge extends Refusal {
  constructor({ bodyBytes }: ApiLimits) {
    super('LIMIT_EXCEEDED', `A request may be at most ${bodyBytes / 1024 / 1024} MB. Send it in parts.`);
  }
}

/** The most memory that the body could take, by its headers alone. */
export function bodyBytesOf({ headers }: Request, limits: ApiLimits): number {
  const declared = Number(headers['content-length'] ?? 0);
  if (declared > limits.bodyBytes) throw new TooLarge(limits);
  return headers['transfer-encoding'] || headers['content-encoding'] ? limits.bodyBytes : declared;
}

/** The function sets `request.body`, or throws a refusal that repeats none of it. */
export function bodyReader(limits: ApiLimits): (request: Request, response: Response) => Promise<void> {
  const readBytes = promisify(express.raw({ type: 'application/json', limit: limits.bodyBytes }));
  const unreadable = (): Refusal => new Refusal('BAD_USER_INPUT', 'The request’s body is not JSON in UTF-8.');
  return async (request, response) => {
    await readBytes(request, response).catch((error: { status?: number }) => {
      throw error.status === 413 ? new TooLarge(limits) : unreadable();
    });
    const bytes = request.body as Buffer | undefined;
    if (!bytes) throw new Refusal('BAD_USER_INPUT', 'Send a body, with `Content-Type: application/json`.');
    if (!isUtf8(bytes)) throw unreadable();
    checkJson(bytes, limits);
    try {
      request.body = JSON.parse(new TextDecoder().decode(bytes));
    } catch {
      throw unreadable();
    }
  };
}
