import type { LanguageModelMiddleware } from 'ai';
import { report } from '../sdk/errors.ts';
import { createClient, type Client, type ContextOptions, type MemtrailError, type MessageInput } from '../sdk/index.ts';
import { toMessages } from '../sdk/messages.ts';
import { historyOf, writePatience } from '../sdk/session.ts';

/** A call may override these under `providerOptions: { memtrail: … }`. */
export interface MemoryScope {
  /** Whose memory. Defaults to the key's own space. */
  space?: string;
  /** Names the chat that a call belongs to. Without it, each call is a conversation of its own. */
  conversation?: string;
  /** Nothing is read or written. */
  temporary?: boolean;
}

export interface MiddlewareOptions extends MemoryScope {
  /** Defaults to `createClient()`. */
  client?: Client;
  /** How to recall: `limit`, `maxTokens`, `effort`, `filter`, `spaces`, `timeoutMs`. */
  recall?: Omit<ContextOptions, 'signal'>;
  /** Told of each failure that the call went on without. Defaults to a warning on the console. */
  onError?(error: MemtrailError): void;
}

type Params = Parameters<NonNullable<LanguageModelMiddleware['wrapGenerate']>>[0]['params'];

interface Step {
  /** With what is remembered among the prompt's instructions. */
  params: Params;
  /** Stores the user's new messages. In a later step of a tool loop there are none. */
  storeQuestion(): Promise<void>;
  storeReply(text: string): Promise<void>;
}

/**
 * For `wrapLanguageModel`. Each call of the model gets what bears on the user's last message, and what the two said is
 * stored once the model has accepted the call, so one that the SDK tries again is stored once.
 */
export function memtrailMiddleware(options: MiddlewareOptions = {}): LanguageModelMiddleware {
  const client = options.client ?? createClient();

  async function begin(params: Params): Promise<Step> {
    const { space, conversation, temporary } = { ...options, ...(params.providerOptions?.memtrail as MemoryScope) };
    const session = client.session({ space, conversation, temporary });
    const { prompt } = params;
    const end = prompt.findLastIndex(({ role }) => role === 'user') + 1;
    const start = prompt.findLastIndex(({ role }, index) => index < end && role !== 'user') + 1;
    const asked = wordsOf(prompt.slice(start, end));
    const history = historyOf(wordsOf(prompt.slice(0, start)));
    const isFirstStep = prompt.slice(end).every(({ role }) => role !== 'tool');

    const query = asked.map(({ text }) => text).join('\n');
    const context = await session
      .context(query, { history, ...options.recall, signal: params.abortSignal })
      .catch((error: unknown) => void report(options, error));
    if (context?.error) report(options, context.error);

    const patience = writePatience(Boolean(context && !context.error));
    const store = async (said: Parameters<typeof session.observe>[0]): Promise<void> =>
      void (await session.observe(said, patience).catch((error: unknown) => report(options, error)));
    // Some providers take system messages only at the start.
    const place = prompt.findIndex(({ role }) => role !== 'system');
    const told = context?.text ? prompt.toSpliced(place, 0, { role: 'system', content: context.text }) : prompt;
    return {
      params: { ...params, prompt: told },
      storeQuestion: () => store(isFirstStep ? asked : []),
      storeReply: (text) => store(text.trim() ? { role: 'ASSISTANT', text } : []),
    };
  }

  return {
    specificationVersion: 'v3',

    async wrapGenerate({ model, params }) {
      const step = await begin(params);
      const result = await model.doGenerate(step.params);
      await step.storeQuestion();
      await step.storeReply(result.content.map((part) => (part.type === 'text' ? part.text : '')).join(''));
      return result;
    },

    async wrapStream({ model, params }) {
      const step = await begin(params);
      const result = await model.doStream(step.params);
      // No word of the reply waits for this, and the question is kept even if the reply is cut off.
      const question = step.storeQuestion();
      let reply = '';
      const stream = result.stream.pipeThrough(
        new TransformStream({
          transform(part, controller) {
            if (part.type === 'text-delta') reply += part.delta;
            controller.enqueue(part);
          },
          // A serverless function may be frozen as soon as its stream ends.
          flush: () => question.then(() => step.storeReply(reply)),
        }),
      );
      return { ...result, stream };
    },
  };
}

/** Without files: one that the server cannot read would have it refuse the words too. */
function wordsOf(prompt: Params['prompt']): MessageInput[] {
  const said = prompt.flatMap(({ role, content }) =>
    role === 'user' || role === 'assistant' ? [{ role, content: content.filter(({ type }) => type === 'text') }] : [],
  );
  return toMessages(said).map(({ message }) => message);
}
