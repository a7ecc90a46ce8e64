/** A chat from Facebook's or Instagram's download, or from Messenger's own of its encrypted chats. */
import { instant } from '../dates.ts';
import {
  attempt,
  BadRecord,
  clean,
  digest,
  fieldsOf,
  label,
  listOf,
  message,
  type Entry,
  type Fields,
} from '../entry.ts';

/** What Meta writes as a message, in English, for something else that happened. */
const NOTICE =
  /^(Liked a message|Reacted \S+ to your message|[^\n.]{1,80} (sent an attachment|reacted \S+ to your message))\.?$/;

export function isMessenger(chat: Fields): boolean {
  const first = fieldsOf((chat.messages as unknown[] | undefined)?.[0]);
  return ('sender_name' in first && 'timestamp_ms' in first) || ('senderName' in first && 'threadName' in chat);
}

export function* fromMessenger(chat: Fields, where: string): Generator<Entry> {
  const people = [chat.participants].flat().map((person) => fieldsOf(person).name ?? person);
  const conversation = `messenger:${digest(chat.thread_path ?? chat.threadName ?? people)}`;
  const numbered = listOf(chat.messages).map((record, index) => ({
    record,
    place: `${where}, message ${index + 1}`,
    time: record.timestamp_ms ?? record.timestamp,
  }));
  // Facebook lists the newest first.
  for (const { record, place, time } of numbered.sort((a, b) => Number(a.time) - Number(b.time))) {
    yield* attempt(place, () => {
      if (record.is_unsent || record.isUnsent) throw new BadRecord('it was unsent');
      const text = clean(repaired(record.content) ?? record.text);
      const happened =
        'call_duration' in record || 'users' in record || /^(call|(un)?subscribe)$/i.test(clean(record.type));
      if (happened || NOTICE.test(text)) throw new BadRecord('it is a notice from Messenger');
      const speaker = label(repaired(record.sender_name) ?? record.senderName) ?? 'Unknown speaker';
      const externalId = digest(time, speaker, text);
      return [message(place, conversation, { role: 'USER', speaker, text, at: instant(time), externalId })];
    });
  }
}

/** Facebook writes each byte of UTF-8 as a character of its own. Text that a tool has mended already stays as it is. */
function repaired(value: unknown): unknown {
  const text = typeof value === 'string' ? value.normalize('NFC') : value;
  if (typeof text !== 'string' || /[\u0100-\uFFFF]/.test(text)) return text;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.from(text, (byte) => byte.charCodeAt(0)));
  } catch {
    return text;
  }
}
