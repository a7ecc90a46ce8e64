import { getConversation, listConversations, listTurns } from '../../core/queries/conversations.ts';
import type { Resolvers } from '../generated/resolvers.ts';

export const resolvers: Resolvers = {
  Query: {
    conversations: (_, listing, { core, scope }) => listConversations(core, scope, listing),
    conversation: (_, named, { core, scope }) => getConversation(core, scope, named),
  },
  Conversation: {
    name: ({ name, last }, _, context) => {
      context.noteRead(last);
      return name;
    },
    turns: (conversation, listing, { core }) => listTurns(core, conversation, listing),
  },
};
