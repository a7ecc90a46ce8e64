import { AIMessage, HumanMessage, type BaseMessage } from '@langchain/core/messages';
import { ensureConfig } from '@langchain/core/runnables';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import { report } from '../sdk/errors.ts';
import { createClient, type Context, type ContextOptions, type MessageInput } from '../sdk/index.ts';
import { historyOf, writePatience } from '../sdk/session.ts';
import { settle, type MemoryOptions } from './options.ts';

export interface MiddlewareOptions<RunContext = Record<string, unknown>> extends MemoryOptions<RunContext> {
  /** How to recall: `limit`, `maxTokens`, `effort`, `filter`, `spaces`, `timeoutMs`. */
  recall?: Omit<ContextOptions, 'signal'>;
}

/** Where an answer's `response_metadata` names the recall that informed it. */
const RECALL_ID = 'memtrail_recall_id';

/**
 * Gives `createAgent` memory. Each model call gets what bears on the user's last message, in its system message and
 * never in the thread, where it would outlive an erasure. When the agent ends, the turn is stored.
 */
export function memtrailMiddleware<RunContext = Record<string, unknown>>(
  options: MiddlewareOptions<RunContext> = {},
): AgentMiddleware {
  const client = options.client ?? createClient();

  return createMiddleware({
    name: 'MemtrailMiddleware',

    async wrapModelCall(request, handler) {
      const session = client.session({ ...settle(options, request.runtime), conversation: threadOf(request.runtime) });
      const turn = lastTurn(request.messages);
      const history = historyOf(request.messages.slice(0, -turn.length).flatMap(toInput));
      const query = turn
        .filter(isUsers)
        .map(({ text }) => text)
        .join('\n');
      const context: Partial<Context> = await session
        .context(query, { history, ...options.recall, signal: request.runtime.signal })
        .catch((error: unknown) => (report(options, error), {}));
      if (context.error) report(options, context.error);

      const gap = request.systemMessage.text === '' ? '' : '\n\n';
      const answer = await handler(
        context.text ? { ...request, systemMessage: request.systemMessage.concat(gap + context.text) } : request,
      );
      if (context.recallId && AIMessage.isInstance(answer))
        Object.assign(answer.response_metadata, { [RECALL_ID]: context.recallId });
      return answer;
    },

    async afterAgent(state, runtime) {
      // This hook's own `runtime.context` holds only what the middleware declares, and the options may read any of it.
      const scope = settle(options, ensureConfig());
      const session = client.session({ ...scope, conversation: threadOf(runtime) });
      const messages = lastTurn(state.messages).flatMap(toInput);
      const patience = writePatience(messages.some(({ recallId }) => recallId));
      await session.observe(messages, patience).catch((error: unknown) => report(options, error));
    },
  });
}

function threadOf({ configurable }: { configurable?: { thread_id?: unknown } }): string | undefined {
  return configurable?.thread_id === undefined ? undefined : String(configurable.thread_id);
}

/** A summary of earlier turns poses as the user's message, but is the model's words. */
function isUsers(message: BaseMessage): boolean {
  return HumanMessage.isInstance(message) && message.additional_kwargs.lc_source !== 'summarization';
}

/** The user's latest run of messages, and all that followed. */
function lastTurn(messages: BaseMessage[]): BaseMessage[] {
  const last = messages.findLastIndex(isUsers);
  if (last < 0) return [];
  return messages.slice(messages.findLastIndex((message, index) => index < last && !isUsers(message)) + 1);
}

function toInput(message: BaseMessage): MessageInput[] {
  const { text, name } = message;
  if (text.trim() === '') return [];
  if (isUsers(message)) return [{ text, role: 'USER', speaker: name }];
  if (!AIMessage.isInstance(message)) return [];
  return [{ text, role: 'ASSISTANT', recallId: message.response_metadata[RECALL_ID] as string | undefined }];
}
