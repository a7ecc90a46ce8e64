import { MemtrailError } from './errors.ts';

export interface Settings {
  /** The GraphQL endpoint. */
  url: string;
  key: string;
  /** Whether the key is the local home's own. */
  local: boolean;
}

/** Undefined in a browser. Node's modules are reached through it, so that a bundler meets no import of them. */
const node = globalThis.process as NodeJS.Process | undefined;

export function environment(name: string): string | undefined {
  return node?.env?.[name]?.trim() || undefined;
}

/** The path of a file in the local home. For Node only. */
export function homePath(...names: string[]): string {
  const [path, os] = [process.getBuiltinModule('node:path'), process.getBuiltinModule('node:os')];
  const home = environment('MEMTRAIL_HOME') ?? '~/.memtrail';
  return path.resolve(
    home.replace(/^~(?=$|[\\/])/, () => os.homedir()),
    ...names,
  );
}

export function readHomeFile(name: string): string | undefined {
  if (!node?.getBuiltinModule) return undefined;
  try {
    return node.getBuiltinModule('node:fs').readFileSync(homePath(name), 'utf8').trim();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw new MemtrailError('UNAUTHENTICATED', `Cannot read ${homePath(name)}.`, { cause });
  }
}

/** The server and key that `memtrail serve` left in the local home. */
export function readHome(): { url: string; key: string } | undefined {
  const text = readHomeFile('client.json');
  if (text === undefined) return undefined;
  try {
    const { url, key } = JSON.parse(text) as { url: string; key: string };
    return { url: endpointOf(url), key: key.trim() };
  } catch {
    throw new MemtrailError('UNAUTHENTICATED', `${homePath('client.json')} is damaged: it must hold "url" and "key".`);
  }
}

/** A server's address, given with or without `/graphql`, as its endpoint. */
export function endpointOf(address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !['http:', 'https:'].includes(url.protocol) || url.username || url.password) {
    throw new MemtrailError('BAD_USER_INPUT', "The server's URL must look like http://127.0.0.1:4780 or https://host.");
  }
  const folders = url.pathname.split('/').filter(Boolean);
  return [url.origin, ...folders, ...(folders.at(-1) === 'graphql' ? [] : ['graphql'])].join('/');
}

/** Options first, then the environment, then the home. The home's key goes only to the home's own server. */
export function findSettings(given: { url?: string; key?: string }): Settings {
  const address = given.url ?? environment('MEMTRAIL_URL');
  const key = given.key ?? environment('MEMTRAIL_KEY');
  const home = address !== undefined && key !== undefined ? undefined : readHome();
  const url = address === undefined ? home?.url : endpointOf(address);
  if (url === undefined) {
    throw new MemtrailError(
      'UNAVAILABLE',
      'No server is known. Run `memtrail serve`, or set MEMTRAIL_URL and MEMTRAIL_KEY.',
    );
  }
  if (key === undefined) {
    if (home?.url === url) return { url, key: home.key, local: true };
    throw new MemtrailError('UNAUTHENTICATED', `No key is known for ${url}. Set MEMTRAIL_KEY.`);
  }
  if (!/^[!-~]+$/.test(key))
    throw new MemtrailError('UNAUTHENTICATED', 'The key is empty, or holds characters that no key has.');
  return { url, key, local: false };
}
