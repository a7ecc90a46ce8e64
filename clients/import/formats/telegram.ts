/** Telegram Desktop's result.json, of one chat or of all. https://core.telegram.org/import-export describes it. */
import { instant, withOffset } from '../dates.ts';
import { BadRecord, clean, digest, isFields, label, message, ownId, type Entry, type Fields } from '../entry.ts';

export function isTelegram(record: Fields): boolean {
  if ('text_entities' in record || 'date_unixtime' in record) return true;
  return (
    'date' in record &&
    (record.type === 'message' ? 'from_id' in record : record.type === 'service' && 'action' in record)
  );
}

export function fromTelegram(record: Fields, chat: Fields, where: string): Entry {
  if (record.type === 'service') throw new BadRecord('it is a notice from Telegram');
  // A deleted account has no name, and a forwarded message is the words of whoever first wrote it.
  const sender = label(record.from) ?? label(record.from_id);
  const speaker = 'forwarded_from' in record ? (label(record.forwarded_from) ?? 'Unknown speaker') : sender;
  if (!speaker) throw new BadRecord('it has no sender');
  const bot = chat.type === 'bot_chat' && String(record.from_id).replace('user', '') === String(chat.id);
  const text = clean([record.text ?? record.text_entities].flat().map(pieceOf).join(''));
  return message(where, `telegram:${ownId(chat.id) ?? digest(chat.name)}`, {
    role: bot ? 'ASSISTANT' : 'USER',
    speaker,
    text,
    at: timeOf(record),
    externalId: digest(record.id, text),
    metadata: speaker === sender ? undefined : { forwardedBy: sender },
  });
}

/** Formatted words are pieces of their own. Only the formats that change what is asserted keep a mark. */
function pieceOf(piece: unknown): string {
  if (!isFields(piece)) return typeof piece === 'string' ? piece : '';
  const text = String(piece.text ?? '');
  if (piece.type === 'strikethrough') return `~~${text}~~`;
  if (piece.type === 'blockquote') return `\n${text.replace(/^/gm, '> ')}\n`;
  return piece.type === 'pre' ? `\n\`\`\`\n${text}\n\`\`\`\n` : text;
}

/** `date` is the clock of the computer that exported it, and older exports have nothing else. */
function timeOf(record: Fields): string | undefined {
  const [local, exact] = [instant(record.date), instant(record.date_unixtime)];
  if (!local || !exact) return exact ?? local;
  return withOffset(Date.parse(exact), Math.round((Date.parse(local) - Date.parse(exact)) / 900_000) * 15);
}
