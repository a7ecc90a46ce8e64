import { ContextDocument } from '../generated/operations.ts';
import type { Client } from './client.ts';
import { isOutage, MemtrailError } from './errors.ts';
import { randomId } from './ids.ts';
import type { ChatMessage } from './messages.ts';
import type { RequestOptions } from './transport.ts';
import type { Capture, MessageInput, RecallInput, RecallMode } from './types.ts';

export interface SessionOptions {
  /** Whose memory. Defaults to the key's own space. */
  space?: string;
  /** Names the conversation, so that a later session can go on with it. Defaults to a new one. */
  conversation?: string;
  /** Nothing is read or written, and nothing is sent. */
  temporary?: boolean;
  /** Keeps messages at once, and leaves drawing facts from them to `checkpoint`. */
  defer?: boolean;
}

export type ContextOptions = Omit<RecallInput, 'query' | 'temporary'> & Omit<RequestOptions, 'idempotent'>;

export interface Context {
  /** Ready for a prompt. Empty where nothing is known, or where memory could not be read. */
  text: string;
  /** NONE means that nothing was read. */
  mode: RecallMode;
  recallId: string | null;
  /** Why memory could not be read, if it could not. */
  error: MemtrailError | null;
}

export interface Session {
  readonly conversation: string;
  /** What is known that bears on a message, read in its conversation. An outage or a spent quota gives an empty context; a wrong key or request rejects. */
  context(query: string, options?: ContextOptions): Promise<Context>;
  /**
   * Stores what was said, or rejects. A string is the user's message. The assistant's messages are tied to the last
   * context, so that forgetting a memory erases their echo of it.
   */
  observe(
    messages: string | MessageInput | ChatMessage | (MessageInput | ChatMessage)[],
    options?: RequestOptions,
  ): Promise<Capture>;
  /** Draws facts from whatever was deferred. */
  checkpoint(options?: RequestOptions): Promise<Capture>;
}

/** A person is waiting for the reply, so a context is given up on sooner than other requests. */
const CONTEXT_TIMEOUT_MS = 10_000;

/** An agent's answer waits for its turn to be stored, so a server that failed the recall gets less time. */
export function writePatience(recalled: boolean): RequestOptions {
  return recalled ? { timeoutMs: 30_000, retries: 1 } : { timeoutMs: 5000, retries: 0 };
}

/** As much as a follow-up is read by. */
const HISTORY = { turns: 6, characters: 1000 };

/** A recall's `history`, from the messages before its query. */
export function historyOf(earlier: readonly MessageInput[]): RecallInput['history'] {
  return earlier
    .filter(({ role, text }) => role !== 'TOOL' && text !== '')
    .slice(-HISTORY.turns)
    .map(({ role, text }) => ({ role: role ?? 'USER', text: text.slice(0, HISTORY.characters) }));
}

const NOTHING: Context = { text: '', mode: 'NONE', recallId: null, error: null };

export function openSession(
  client: Client,
  { space, conversation = randomId(), temporary = false, defer = false }: SessionOptions,
  orDefault: (space: string | undefined) => string | undefined,
): Session {
  let recallId: string | null = null;

  async function read(query: string, options: ContextOptions): Promise<Context> {
    const { signal, timeoutMs = CONTEXT_TIMEOUT_MS, retries = 0, ...rest } = options;
    const own = orDefault(space);
    const input = { conversation, ...rest, spaces: rest.spaces ?? (own === undefined ? undefined : [own]), query };
    const { recall } = await client.request(ContextDocument, { input }, { signal, timeoutMs, retries });
    if (recall.mode === 'NONE') throw new MemtrailError('UNAVAILABLE', 'The server could not read its database.');
    return { text: recall.context, mode: recall.mode, recallId: recall.id ?? null, error: null };
  }

  return {
    conversation,
    async context(query, options = {}) {
      if (temporary || query.trim() === '') return { ...NOTHING };
      try {
        const context = await read(query, options);
        recallId = context.recallId;
        return context;
      } catch (error) {
        if (isOutage(error)) return { ...NOTHING, error };
        throw error;
      }
    },
    async observe(said, options) {
      const messages = typeof said === 'string' ? [{ text: said }] : [said].flat();
      if (temporary || messages.length === 0) return { decisions: [] };
      return client.observe({ space, conversation, messages, defer, recallId }, options);
    },
    checkpoint: async (options) =>
      temporary ? { decisions: [] } : client.checkpoint({ space, conversation }, options),
  };
}
