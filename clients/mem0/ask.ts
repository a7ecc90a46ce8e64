import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { MemtrailError } from '../sdk/errors.ts';
import type { Connection } from '../sdk/types.ts';

/** Runs an operation as the caller. A refusal rejects with its `code`. */
export type Ask = <Result, Variables>(
  document: DocumentTypeDecoration<Result, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Result>;

export const LARGEST_PAGE = 1000;

/** Every node of a connection, given how to read the page after a cursor. */
export async function* walk<Node>(read: (after: string | null) => Promise<Connection<Node>>): AsyncGenerator<Node> {
  for (let after: string | null = null; ;) {
    const { nodes, pageInfo }: Connection<Node> = await read(after);
    yield* nodes;
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor ?? null;
  }
}

export function badInput(message: string): MemtrailError {
  return new MemtrailError('BAD_USER_INPUT', message);
}

/** The name is the caller's text, so it is repeated only where it looks like an option's. */
export function lacking(name: string, instead = ''): MemtrailError {
  const which = /^[a-z_]{1,40}$/i.test(name) ? `\`${name}\`` : 'one of these options';
  return badInput(`Memtrail does not support ${which} here. ${instead}`.trim());
}
