import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { currentKey } from './credential.ts';

export type Document<Result, Variables> = DocumentTypeDecoration<Result, Variables>;

export interface Reported {
  message: string;
  extensions?: Record<string, unknown>;
}

/** A refusal, with the API's code. UNAVAILABLE also means that the server could not be reached. */
export class ApiError extends Error {
  readonly code: string;

  constructor({ message, extensions }: Reported) {
    super(message);
    this.code = String(extensions?.code ?? 'UNAVAILABLE');
  }
}

export const UNREACHABLE: Reported = { message: 'Memtrail cannot be reached. Check that the server is running.' };

interface Options {
  /** In place of the signed-in key. */
  key?: string;
  signal?: AbortSignal;
}

export async function request<Result, Variables>(
  document: Document<Result, Variables>,
  variables: Variables,
  options: Options = {},
): Promise<Result> {
  const body = JSON.stringify({ query: String(document), variables });
  const response = await send('/graphql', { method: 'POST', body }, options);
  const { data, errors } = await answerOf<Result>(response);
  if (errors?.[0] || !data) throw new ApiError(errors?.[0] ?? UNREACHABLE);
  return data;
}

export async function fetchFile(path: string): Promise<Blob> {
  const response = await send(path, {}, {});
  if (!response.ok) throw new ApiError((await answerOf(response)).errors?.[0] ?? UNREACHABLE);
  return response.blob();
}

async function send(path: string, init: RequestInit, { key = currentKey() ?? '', signal }: Options): Promise<Response> {
  if (/[^!-~]/.test(key)) {
    throw new ApiError({ message: 'That is not a key or a token.', extensions: { code: 'UNAUTHENTICATED' } });
  }
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${key}` };
  return fetch(path, { ...init, headers, signal }).catch(() => {
    throw new ApiError(UNREACHABLE);
  });
}

/** A proxy in front of a stopped server answers with a page of its own. */
function answerOf<Result>(response: Response): Promise<{ data?: Result; errors?: Reported[] }> {
  return response.json().catch(() => ({}));
}
