import { type ErrorCode, MemtrailError } from '../sdk/index.ts';
import { findSettings } from '../sdk/settings.ts';

/** The body of one of the server's routes beside `/graphql`, as it arrives. */
export async function download(
  route: string,
  parameters: Record<string, string | undefined>,
): Promise<AsyncIterable<Uint8Array>> {
  const { url, key } = findSettings({});
  const address = new URL(route, url);
  for (const [name, value] of Object.entries(parameters))
    if (value !== undefined) address.searchParams.set(name, value);
  const response = await fetch(address, { headers: { authorization: `Bearer ${key}` }, redirect: 'error' }).catch(
    (cause: unknown) => {
      throw new MemtrailError('UNAVAILABLE', `Memtrail does not answer at ${address.origin}.`, { cause });
    },
  );
  if (response.ok && response.body) return response.body;
  const refusal = (await response.json().catch(() => ({}))) as {
    errors?: { message: string; extensions: { code: ErrorCode } }[];
  };
  const [error] = refusal.errors ?? [];
  throw new MemtrailError(
    error?.extensions.code ?? 'INTERNAL',
    error?.message ?? `The server answered ${response.status}.`,
  );
}
