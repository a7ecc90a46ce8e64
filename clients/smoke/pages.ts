/** The checks that need no key. Each resolves with what it saw, or rejects with what is wrong. */

export async function checkProbe(url: URL, timeoutMs: number): Promise<string> {
  const { text } = await get(url, timeoutMs);
  if (!/"ok":\s*true/.test(text)) throw new Error(`${url.href} answers, but not as Memtrail does.`);
  return `${url.pathname} answers.`;
}

export async function checkConsole(url: URL, timeoutMs: number): Promise<string> {
  const { text } = await get(url, timeoutMs);
  const path = /src="(\/assets\/[\w.-]+\.js)"/.exec(text)?.[1];
  if (!path) throw new Error(`The page at ${url.href} is not the console.`);
  const { type } = await get(new URL(path, url), timeoutMs);
  if (!type.includes('javascript')) throw new Error(`The console's script comes as "${type}".`);
  return 'The page and its script load.';
}

/** The API's clients follow no redirect, so one is a fault here too. */
async function get(url: URL, timeoutMs: number): Promise<{ text: string; type: string }> {
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await fetch(url, { signal, redirect: 'manual' }).catch((error: Error) => {
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new Error(`Cannot reach ${url.href} (${signal.aborted ? 'no answer in time' : (code ?? message)}).`);
  });
  const text = await response.text();
  const location = response.headers.get('location');
  if (location) throw new Error(`${url.href} redirects to ${location}. Give that server's address.`);
  if (!response.ok) {
    throw new Error(`${url.href} answers ${response.status}: ${text.slice(0, 200).replace(/\s+/g, ' ').trim()}`);
  }
  return { text, type: response.headers.get('content-type') ?? '' };
}
