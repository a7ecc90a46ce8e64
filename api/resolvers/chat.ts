import {
  type Chat,
  chat,
  type ChatRequest,
  type ChatUpdate,
  streamChat,
  UNVERIFIED,
} from '../../core/operations/chat/index.ts';
import { isUnavailable } from '../../core/queries/store.ts';
import type { Context } from '../context.ts';
import type { Resolvers } from '../generated/resolvers.ts';
import { captured } from './capture.ts';

async function answer(context: Context, input: ChatRequest, onText?: (piece: string) => void): Promise<Chat> {
  const { identity } = context;
  if (identity.type === 'unknown' && isUnavailable(identity.error)) return UNVERIFIED;
  return chat(context.core, context.scope, input, { signal: context.signal, onText });
}

function shown(context: Context, result: Chat): Chat {
  for (const { memory } of result.recall.items) context.reads.recalled.add(memory.id);
  return { ...result, ...captured(context, result.decisions) };
}

export const resolvers: Resolvers = {
  Mutation: { chat: async (_, { input }, context) => shown(context, await answer(context, input)) },
  Subscription: {
    chat: {
      subscribe: (_, { input }, context) => streamChat((onText) => answer(context, input, onText)),
      resolve(update: ChatUpdate, _: unknown, context: Context) {
        if ('error' in update) throw update.error;
        return { text: update.text, chat: update.chat && shown(context, update.chat) };
      },
    },
  },
};
