/** What each of Claude Code's events does. None calls a model, and each sends one request. */
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { isOutage } from '../sdk/errors.ts';
import { createClient, type Session } from '../sdk/index.ts';
import { homePath } from '../sdk/settings.ts';
import { fitted, readTurns, replyOf } from './transcript.ts';

export interface HookInput {
  hook_event_name: string;
  session_id: string;
  transcript_path: string;
  source?: string;
  prompt?: string;
  last_assistant_message?: string;
}

/** What one hook of a session leaves for the next. It holds no words. */
interface Note {
  /** The byte of the transcript up to which turns are stored. Without it, only the last turn is new. */
  stored?: number;
  recallId?: string | null;
}

const PATIENCE = { timeoutMs: 3000, retries: 0 };
/** Claude Code passes on at most 10,000 characters of a hook's context. */
const MAX_TOKENS = 1500;
/** After an outage. One request takes 1,000 messages. */
const MOST_TURNS = 500;
const NOTE_LIFE_MS = 30 * 86_400_000;

/** Returns the text to add to the agent's context, if any. */
export async function handle(input: HookInput, space: string): Promise<string> {
  const client = createClient();
  const session = client.session({ space, conversation: `claude-code:${input.session_id}` });
  switch (input.hook_event_name) {
    case 'SessionStart':
      if (input.source === 'startup' || input.source === 'clear') amendNote(input, { stored: 0 });
      dropOldNotes();
      return (await client.profile({ space, maxTokens: MAX_TOKENS }, PATIENCE)).text;
    case 'UserPromptSubmit': {
      const context = await session.context(fitted(input.prompt ?? ''), { ...PATIENCE, maxTokens: MAX_TOKENS });
      if (context.error) throw context.error;
      amendNote(input, { recallId: context.recallId });
      return context.text;
    }
    case 'Stop':
      await storeTurns(input, session);
  }
  return '';
}

/** Turns that were interrupted, or met an outage, go with the next one. */
async function storeTurns(input: HookInput, session: Session): Promise<void> {
  const { stored, recallId } = readNote(input);
  const { turns, end } = await readTurns(input.transcript_path, stored ?? 0);
  const fresh = turns.slice(stored === undefined ? -1 : -MOST_TURNS);
  // The transcript may not have the last reply yet.
  const reply = input.last_assistant_message ? replyOf(input.last_assistant_message) : fresh.at(-1)?.reply;
  const messages = [
    ...fresh.flatMap((turn) => (turn === fresh.at(-1) || !turn.reply ? [turn.prompt] : [turn.prompt, turn.reply])),
    ...(reply ? [{ ...reply, recallId }] : []),
  ];
  try {
    await session.observe(messages, PATIENCE);
  } catch (error) {
    // What the server will never take must not hold up the turns that follow.
    if (!isOutage(error)) amendNote(input, { stored: end });
    throw error;
  }
  amendNote(input, { stored: end });
}

const notePath = ({ session_id: id }: HookInput): string => homePath('hooks', `${encodeURIComponent(id)}.json`);

function readNote(input: HookInput): Note {
  try {
    return JSON.parse(readFileSync(notePath(input), 'utf8')) as Note;
  } catch {
    return {};
  }
}

function amendNote(input: HookInput, change: Note): void {
  mkdirSync(homePath('hooks'), { recursive: true, mode: 0o700 });
  writeFileSync(notePath(input), JSON.stringify({ ...readNote(input), ...change }));
}

function dropOldNotes(): void {
  mkdirSync(homePath('hooks'), { recursive: true, mode: 0o700 });
  for (const path of readdirSync(homePath('hooks')).map((name) => homePath('hooks', name))) {
    if (Date.now() - statSync(path).mtimeMs > NOTE_LIFE_MS) rmSync(path, { force: true });
  }
}
