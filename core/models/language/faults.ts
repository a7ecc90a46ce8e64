/** What a provider's error says. Its message may repeat the prompt or the key, so it is read here and never passed on. */

/** Gemini answers a wrong key, and Anthropic an empty account, with a 400. */
const BAD_KEY = /API_KEY_INVALID|API key (?:not valid|expired)|invalid[ _]api[ _]key|credit balance is too low/i;
const TOO_LONG =
  /context_length_exceeded|maximum context length|prompt is too long|exceeds the (?:maximum number of tokens|available context size|context window)/i;

const LONGEST_WAIT_MS = 3_600_000;

interface ProviderError {
  status?: unknown;
  code?: unknown;
  name?: unknown;
  message?: unknown;
  headers?: unknown;
  errorDetails?: { retryDelay?: string }[];
}

/** What was wrong with a request that the provider turned down. `other` may be its schema. */
export function faultOf(error: unknown): 'key' | 'length' | 'other' | null {
  const { status, code, name, message } = Object(error) as ProviderError;
  // LangChain puts an error of its own, with no status, in place of one that it recognises.
  if (status === 413 || name === 'ContextOverflowError') return 'length';
  if (status !== 400 && status !== 422) return null;
  const said = `${String(code)} ${String(message)}`;
  return BAD_KEY.test(said) ? 'key' : TOO_LONG.test(said) ? 'length' : 'other';
}

/** How long the provider asks to be left alone: in `Retry-After`, as seconds or a date, or in Gemini's `RetryInfo`. */
export function waitOf(error: unknown, now = Date.now()): number | undefined {
  const { headers, errorDetails } = Object(error) as ProviderError;
  const header = headers instanceof Headers ? headers.get('retry-after') : null;
  const asked = header ?? errorDetails?.find(({ retryDelay }) => retryDelay)?.retryDelay?.replace(/s$/, '');
  if (!asked) return undefined;
  const wait = Number.isNaN(Number(asked)) ? Date.parse(asked) - now : Number(asked) * 1000;
  return wait > 0 ? Math.min(wait, LONGEST_WAIT_MS) : undefined;
}
