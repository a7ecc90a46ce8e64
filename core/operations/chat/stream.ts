/** A chat as a sequence of updates. */
import { Readable } from 'node:stream';
import type { Chat } from './types.ts';

/** A refusal travels as an update, so that the subscriber gets it with its code and keeps its socket. */
export type ChatUpdate = { text: string; chat: Chat | null } | { error: unknown };

/** A reply that no model streamed comes as one piece. */
export function streamChat(run: (onText: (piece: string) => void) => Promise<Chat>): AsyncIterable<ChatUpdate> {
  const updates = new Readable({ objectMode: true, read: () => undefined });
  let streamed = false;
  const send = (text: string): void => {
    streamed = true;
    updates.push({ text, chat: null });
  };
  void run(send)
    .then(
      (chat) => {
        if (!streamed) send(chat.reply);
        updates.push({ text: '', chat });
      },
      (error: unknown) => updates.push({ error }),
    )
    .then(() => updates.push(null));
  return updates;
}
