import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useId } from 'react';
import { cache, refresh, request, subscribe } from '../data/index.ts';
import {
  type AnswerFragment,
  ChatDocument,
  type ChatTurnInput,
  ConversationDocument,
  type ConversationQuery,
  type DecisionRowFragment,
  ObserveImageDocument,
} from '../generated/operations.ts';

/** `data` is a data: URL. */
export interface Attachment {
  data: string;
  caption: string;
}

export interface Turn {
  /** Also its external id, so that sending it again stores it once. */
  id: string;
  message: string | null;
  image?: Attachment;
  /** What became of a message with an image. */
  observed?: DecisionRowFragment[];
  reply: string;
  /** `stored` is a turn of an earlier visit, of which only the words are known. */
  state: 'stored' | 'writing' | { answer: AnswerFragment } | { error: Error };
}

/** Without a name, a conversation is temporary. */
interface Place {
  space: string;
  conversation: string | null;
}

export function randomName(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');
}

export function useConversation(place: Place): {
  turns: UseQueryResult<Turn[]>;
  send(message: string, image?: Attachment, id?: string): void;
} {
  const temporary = place.conversation === null;
  // Each visit has its own, so that nothing comes back from an earlier one.
  const queryKey = [temporary ? 'temporary' : 'shown', 'chat', place, useId()];
  const turns = useQuery({
    queryKey,
    queryFn: () => storedTurns(place),
    staleTime: Infinity,
    gcTime: 0,
  });

  function send(message: string, image?: Attachment, id = randomName()): void {
    const earlier = (turns.data ?? []).filter((turn) => turn.id !== id);
    const update = (change: (turn: Turn) => Partial<Turn>): void =>
      void cache.setQueryData<Turn[]>(queryKey, (all) =>
        all?.map((turn) => (turn.id === id ? { ...turn, ...change(turn) } : turn)),
      );
    cache.setQueryData<Turn[]>(queryKey, [...earlier, { id, message, image, reply: '', state: 'writing' }]);

    const input = {
      ...place,
      message,
      temporary,
      ...(temporary ? { history: historyOf(earlier) } : { externalId: id }),
    };
    async function talk(): Promise<void> {
      // A socket takes no file, so the message is observed first. The chat finds it by its id, and sees the caption.
      if (image) {
        const messages = [{ text: message, image, externalId: id }];
        const { observe } = await request(ObserveImageDocument, { input: { ...place, temporary, messages } });
        update(() => ({ observed: observe.decisions, ...(message === '' && { state: 'stored' }) }));
        if (message === '') return;
      }
      await subscribe(
        ChatDocument,
        { input },
        {
          next: ({ chat: { text, chat } }) =>
            update(({ message, reply }) =>
              chat
                ? { message: chat.message ?? message, reply: chat.reply, state: { answer: chat } }
                : { reply: reply + text },
            ),
        },
      );
    }
    talk().then(refresh, (error: Error) => update(() => ({ state: { error } })));
  }

  return { turns, send };
}

const HISTORY_TURNS = 10;

function historyOf(turns: Turn[]): ChatTurnInput[] {
  return turns
    .filter(({ state }) => typeof state === 'object' && 'answer' in state)
    .slice(-HISTORY_TURNS)
    .flatMap(({ message, reply }) => [
      { role: 'USER', text: message ?? '' },
      { role: 'ASSISTANT', text: reply },
    ]);
}

async function storedTurns(place: Place): Promise<Turn[]> {
  const turns: Turn[] = [];
  let after: string | null = null;
  while (place.conversation !== null) {
    const { memories }: ConversationQuery = await request(ConversationDocument, { ...place, after });
    for (const { id, text, evidence } of memories.nodes) {
      const isReply = evidence.nodes[0]?.source.role === 'ASSISTANT';
      const last = turns.at(-1);
      if (isReply && last?.reply === '') last.reply = text ?? '';
      else turns.push({ id, message: isReply ? null : text, reply: isReply ? (text ?? '') : '', state: 'stored' });
    }
    if (!memories.pageInfo.hasNextPage) break;
    after = memories.pageInfo.endCursor;
  }
  return turns;
}
