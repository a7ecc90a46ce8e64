import { isUnavailable } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import { sha256 } from '../../base/ids.ts';
import { atMost, LIMITS } from '../../base/limits.ts';
import { need, type Scope } from '../../base/scope.ts';
import { countTokens } from '../../base/tokens.ts';
import { type Message, messageArrival, type Sender } from '../../commands/capture/arrival.ts';
import { observe } from '../../commands/capture/capture.ts';
import type { Core } from '../../commands/core.ts';
import { NO_RECALL, type Recall, recall } from '../../commands/recall/recall.ts';
import { readHead } from '../../ledger/read.ts';
import type { Answer, Prompt, Turn } from '../../models/language/index.ts';
import { LATEST, turnsBefore } from '../../queries/load/turns.ts';
import { spaceFor } from '../../queries/spaces.ts';
import { type Arrival, TURNS_READ } from '../../reading/arrival.ts';
import { Intake } from '../../reading/intake.ts';
import { redact } from '../../reading/screen/index.ts';
import { compress } from './compress.ts';
import { earlierSources, recentTurns, showable, storedReply } from './conversation.ts';
import { latest, promptFor, replyWithoutModel, turnOf } from './prompt.ts';
import { observeReply, recordCall, recordTemporaryCall } from './record.ts';
import { type Chat, type ChatRequest, FAILURES, type Listener } from './types.ts';

export async function chat(core: Core, scope: Scope, request: ChatRequest, listener: Listener = {}): Promise<Chat> {
  need(scope, 'READ');
  need(scope, 'WRITE');
  const sender: Sender = { core, scope, space: spaceFor(core, scope, request.space) };
  const { space, conversation, speaker, at, externalId, metadata, temporary, defer } = request;
  if (request.message.trim() === '') throw new Refusal('BAD_USER_INPUT', 'The message is blank.');
  const message: Message = { role: 'USER', text: request.message, speaker, at, externalId, metadata };
  const replyId = externalId?.trim() ? `reply:${sha256(externalId)}` : null;
  const reply: Message = { role: 'ASSISTANT', text: '', at, externalId: replyId, metadata };
  const arrivals = [
    messageArrival(sender, message, conversation, false),
    messageArrival(sender, reply, conversation, false),
  ] as const;
  const { content, state } = arrivals[0];
  const instructions = new Intake().optional('the instructions', request.instructions, LIMITS.messageLength);
  const history = request.history && takeHistory(request.history);

  // Once the database has failed, no later step waits for it again.
  let down = false;
  async function ifUp<Result>(step: () => Promise<Result>): Promise<Result | null> {
    try {
      return down ? null : await step();
    } catch (error) {
      if (!isUnavailable(error)) throw error;
      core.log.warn({ err: error, tenant: scope.tenant }, 'A chat goes on without the database');
      down = true;
      return null;
    }
  }

  // A bare secret shows only after the turn that asked for it, and must not reach a model.
  const place = state.thread && !temporary ? [{ thread: state.thread, serial: LATEST }] : [];
  const [before = []] = history ? [history] : ((await ifUp(() => turnsBefore(core.db, place))) ?? []);
  const said = redact(content.text, before).text;
  if (history && said !== content.text) message.text = said;

  const read = await ifUp(() => readMemory(sender, { ...request, message: said }, arrivals));
  const recalled = read?.recall ?? NO_RECALL;
  const { context, tokensSaved } = request.compress
    ? await compressed(core, recalled.context, said)
    : { context: recalled.context, tokensSaved: 0 };
  const turns = latest(read?.turns ?? [], request.maxTokens);
  const prompt = promptFor({
    instructions,
    context,
    earlier: history ? latest(history, request.maxTokens) : turns,
    message: turnOf('user', content.speaker, said),
    at: state.at,
  });

  const observing = ifUp(() => observe(core, scope, { space, conversation, messages: [message], temporary, defer }));
  // A reused id may be a conflict, which is found before the model is spent. A new message is observed as it answers.
  if (read?.retried) await observing;
  const asking = read?.reply ? null : ask(core, prompt, listener);
  const recording = asking?.then(async (answer) => {
    const abandoned = listener.signal?.aborted ?? false;
    if (answer && temporary) await ifUp(() => recordTemporaryCall(sender, answer));
    else if (answer)
      await ifUp(() => recordCall(sender, answer, { turns: turns.map(({ id }) => id), tokensSaved, abandoned }));
  });
  const [own, answer] = await Promise.all([observing, asking, recording]);

  // What is said in a model's place only repeats memory, so it is never stored.
  const written = answer && !answer.failure ? answer.value.slice(0, LIMITS.messageLength) : null;
  const position = read?.position;
  const ofReply =
    written !== null && position !== undefined
      ? await ifUp(() =>
          observeReply(sender, { space, conversation }, { ...reply, text: written, recallId: recalled.id }, position),
        )
      : null;

  const text = read?.reply ?? written;
  return {
    message: content.text,
    reply: text ?? replyWithoutModel(answer?.failure ?? null, recalled.mode === 'NONE' ? null : context),
    modelAnswered: text !== null,
    modelFailure: text !== null ? null : answer?.failure ? FAILURES[answer.failure] : 'NOT_CONFIGURED',
    recall: recalled,
    context,
    tokensSaved,
    observed: own !== null && !temporary,
    decisions: [...(own ?? []), ...(ofReply ?? [])],
  };
}

function takeHistory(history: NonNullable<ChatRequest['history']>): Turn[] {
  atMost('The number of turns in the history', history.length, LIMITS.messages);
  const turns: Turn[] = [];
  for (const { role, text } of history) {
    if (role === 'TOOL') throw new Refusal('BAD_USER_INPUT', 'A turn of the history is USER or ASSISTANT.');
    const words = new Intake().optional('a turn of the history', text, LIMITS.messageLength);
    if (words === null) continue;
    const own = role === 'USER';
    turns.push(turnOf(own ? 'user' : 'assistant', null, own ? redact(words, turns.slice(-TURNS_READ)).text : words));
  }
  return turns;
}

interface Read {
  recall: Recall;
  /** The ledger's position before anything was read. */
  position?: number;
  turns?: (Turn & { id: string })[];
  /** Whether the message's external id is known, and the reply that was stored for it. */
  retried?: boolean;
  reply?: string;
}

async function readMemory(sender: Sender, request: ChatRequest, arrivals: readonly [Arrival, Arrival]): Promise<Read> {
  const { core, scope } = sender;
  const { space, message, conversation, history, limit, maxTokens, effort, at, purpose, audience, temporary } = request;
  const spaces = space == null ? null : [space];
  const question = {
    spaces,
    query: message,
    conversation,
    history,
    limit,
    maxTokens,
    effort,
    at,
    purpose,
    audience,
    temporary,
  };
  if (temporary) return { recall: await recall(core, scope, question) };

  const [head, [said, replied]] = await Promise.all([readHead(core.db, scope), earlierSources(sender, arrivals)]);
  const read = { recall: await recall(core, scope, question), position: head.position, retried: said !== undefined };
  // Where the recall could not be audited, nothing else is shown either.
  if (read.recall.mode === 'NONE') return read;
  const mayShow = (): ReturnType<typeof showable> => showable(sender, head.policy, request);
  if (replied) return { ...read, retried: true, reply: await storedReply(sender, replied, await mayShow()) };
  const { thread } = arrivals[0].state;
  if (!thread || !core.model || request.history) return read;
  return { ...read, turns: await recentTurns(sender, thread, await mayShow(), said) };
}

async function compressed(
  core: Core,
  context: string,
  question: string,
): Promise<Pick<Chat, 'context' | 'tokensSaved'>> {
  const shorter = await compress(core.embedder, context, question).catch(() => {
    core.log.warn('The embedder failed, so a chat’s context stays uncompressed');
    return context;
  });
  const tokensSaved = shorter === context ? 0 : countTokens(context) - countTokens(shorter);
  return tokensSaved > 0 ? { context: shorter, tokensSaved } : { context, tokensSaved: 0 };
}

/** Null where no model is configured. */
async function ask({ model, log }: Core, prompt: Prompt, { signal, onText }: Listener): Promise<Answer<string> | null> {
  if (!model) return null;
  const answer = await (onText ? model.stream({ ...prompt, signal }, onText) : model.text({ ...prompt, signal }));
  if (answer.failure && answer.usage.calls > 0 && !signal?.aborted) {
    log.warn({ model: model.id, failure: answer.failure, detail: answer.detail }, 'The model did not answer a chat');
  }
  return answer;
}
