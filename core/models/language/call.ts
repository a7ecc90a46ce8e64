/** One call to a provider, within its time limit, and what its outcome means. */
import { AIMessage, type AIMessageChunk, HumanMessage, SystemMessage } from '@langchain/core/messages';
import type { ChatGeneration } from '@langchain/core/outputs';
import { countTokens } from '../../base/tokens.ts';
import type { Health } from './breaker.ts';
import { faultOf, waitOf } from './faults.ts';
import type { Provider } from './providers.ts';
import type { Answer, ModelFailure, Prompt } from './types.ts';

export interface Call {
  prompt: Prompt;
  options?: object;
  onText?: (piece: string) => void;
}

export interface Outcome {
  answer: Answer<string>;
  health: Health;
  /** Whether the provider found fault with this very request, for other than its key or its length. */
  rejected: boolean;
  /** How long the provider asks to be left alone. */
  waitMs?: number;
}

/** A model that loops would keep a stream alive for ever. */
const LONGEST_STREAM = 100_000;

const REFUSING = /^(?:content_filter|refusal|safety|recitation|blocklist|prohibited_content|spii)$/i;

export async function call(provider: Provider, timeoutMs: number, { prompt, options, onText }: Call): Promise<Outcome> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), timeoutMs);
  const signal = AbortSignal.any([stop.signal, ...(prompt.signal ? [prompt.signal] : [])]);
  const messages = [
    new SystemMessage(prompt.instructions),
    ...prompt.turns.map(({ role, text }) => (role === 'user' ? new HumanMessage(text) : new AIMessage(text))),
  ];
  const usage = { calls: 1, inputTokens: 0, outputTokens: 0 };
  const failed = (failure: ModelFailure, detail: string, health: Health, rejected = false): Outcome => ({
    answer: { failure, detail, usage },
    health,
    rejected,
  });

  let text = '';
  let refused = false;
  function take({ message, generationInfo: info }: ChatGeneration): string {
    const { usage_metadata: tokens, additional_kwargs: extra } = message as AIMessageChunk;
    usage.inputTokens += count(tokens?.input_tokens);
    // Gemini counts its thinking, which is paid for as output, in the total alone.
    usage.outputTokens += Math.max(
      count(tokens?.output_tokens),
      count(tokens?.total_tokens) - count(tokens?.input_tokens),
    );
    refused ||= REFUSING.test(String(info?.finish_reason ?? info?.finishReason ?? extra.stop_reason));
    text += message.text;
    return message.text;
  }

  try {
    const client = provider.client(signal);
    if (onText) {
      for await (const chunk of client._streamResponseChunks(messages, { ...options, signal })) {
        const piece = take(chunk);
        if (piece !== '') onText(piece);
        if (text.length > LONGEST_STREAM) return failed('malformed', 'The answer did not end.', 'up');
        timer.refresh();
      }
      // An aborted stream may end as if it were complete.
      signal.throwIfAborted();
    } else {
      (await client._generate(messages, { ...options, signal })).generations.slice(0, 1).forEach(take);
    }
    if (refused || text.trim() === '') return failed('refused', 'The model gave no answer.', 'up');
    if (wasCut(prompt, usage.inputTokens)) return failed('refused', CUT, 'up');
    return { answer: { failure: null, value: text, usage }, health: 'up', rejected: false };
  } catch (error) {
    if (prompt.signal?.aborted) return failed('unavailable', 'The caller gave up.', 'unknown');
    if (signal.aborted) return failed('timeout', `No answer in ${timeoutMs / 1000} s.`, 'timeout');
    // A provider's message may repeat the prompt or the key, so only the error's status and class are told.
    const { status, constructor: type } = Object(error) as { status?: unknown; constructor: { name: string } };
    const [fault, waitMs] = [faultOf(error), waitOf(error)];
    if (status === 429) return { ...failed('rate-limited', 'HTTP 429', 'rate-limited'), waitMs };
    if (fault === 'key') return failed('unavailable', 'The key or its account was refused.', 'unavailable');
    if (fault === 'length') return failed('refused', 'The prompt is too long for the model.', 'up');
    if (fault) return failed('unavailable', `HTTP ${status}`, 'up', true);
    if (type.name === 'EmptyContentError') return failed('refused', type.name, 'up');
    if (type.name === 'SyntaxError') return failed('malformed', type.name, 'up');
    return {
      ...failed('unavailable', typeof status === 'number' ? `HTTP ${status}` : type.name, 'unavailable'),
      waitMs,
    };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

const CUT = 'The server cut the prompt to fit its context. Raise that; for Ollama, set OLLAMA_CONTEXT_LENGTH=16384.';
/** Ollama's default context, its older one, and how far from either a cut prompt's count may be. */
const SMALL_CONTEXTS = [4096, 2048];
const SLACK = 6;

/** Ollama cuts a long prompt without a word. It shows only in that the tokens read fill the context, and more were sent. */
function wasCut({ instructions, turns }: Prompt, inputTokens: number): boolean {
  if (!SMALL_CONTEXTS.some((size) => Math.abs(inputTokens - size) <= SLACK)) return false;
  return countTokens([instructions, ...turns.map(({ text }) => text)].join('\n')) > 1.05 * inputTokens;
}

/** A count from an endpoint goes into the ledger, which takes only finite numbers. */
function count(tokens: unknown): number {
  return Number.isSafeInteger(tokens) ? Math.max(0, tokens as number) : 0;
}
