import { isDeepStrictEqual } from 'node:util';
import type { z } from 'zod';
import * as Api from '../generated/operations.ts';
import { toMessages } from '../sdk/messages.ts';
import type { Decision, MessageInput } from '../sdk/types.ts';
import { type Ask, badInput, lacking } from './ask.ts';
import { findMemory, show, type Shown } from './memory.ts';
import { conversationOf, IDS, type Ids, KINDS, spaceOf } from './owners.ts';
import type * as shapes from './shapes.ts';
import { instantOf } from './times.ts';

type Added = z.infer<typeof shapes.added>;
type Update = z.infer<typeof shapes.update>;

const EVENTS: Partial<Record<Decision['action'], Added['results'][number]['event']>> = {
  SAVE: 'ADD',
  UPDATE_EXISTING: 'UPDATE',
  MERGE_WITH_EXISTING: 'NOOP',
  PENDING_APPROVAL: 'HELD',
  QUARANTINE: 'HELD',
};

export async function add(ask: Ask, body: z.infer<typeof shapes.addition>): Promise<Added> {
  const ids: Ids = {};
  for (const name of IDS) {
    const [id, ...others] = new Set([body[name], body.filters?.[name]].filter((one) => one !== undefined));
    const labelled = body.metadata?.[name];
    if (id === '*' || others.length > 0 || (labelled != null && String(labelled) !== id)) {
      throw badInput(`Give \`${name}\` one value, other than *. In \`metadata\` it may only be repeated.`);
    }
    if (id !== undefined) ids[name] = id;
  }
  const [space] = KINDS.flatMap((kind) => (ids[`${kind}_id`] ? [spaceOf(kind, ids[`${kind}_id`] ?? '')] : []));
  if (space === undefined) throw badInput(`Give one of ${IDS.join(', ')}.`);

  const at = body.timestamp === undefined ? undefined : instantOf('timestamp', body.timestamp).start;
  const metadata = { ...body.metadata, ...ids };
  const said = toMessages(body.messages).map(({ message }) => ({ ...message, metadata, at: at ?? message.at }));
  const isStatement = ({ role, image }: MessageInput): boolean => !body.infer && role === 'USER' && !image;
  const messages = said.filter((message) => !isStatement(message));
  const conversation = conversationOf(ids, at ?? new Date().toISOString());

  const { decisions } = (await ask(Api.ObserveDocument, { input: { space, conversation, messages } })).observe;
  for (const { text, speaker, externalId } of said.filter(isStatement)) {
    const input = { space, text, speaker, externalId, at, metadata };
    decisions.push(...(await ask(Api.RememberDocument, { input })).remember.decisions);
  }
  return report(decisions);
}

/** The facts, and any message that is held. */
function report(decisions: Decision[]): Added {
  const results = decisions.flatMap(({ action, reason, memory }) => {
    const event = EVENTS[action];
    if (!event || !memory || (memory.verbatim && event !== 'HELD')) return [];
    return [{ id: memory.id, memory: memory.text, event, status: memory.status, reason }];
  });
  const held = results.filter(({ event }) => event === 'HELD').length;
  return {
    status: 'SUCCEEDED',
    message:
      held > 0 ? `Stored. ${held} of the results are held for review, and are not found until approved.` : 'Stored.',
    results,
    blocked: decisions.filter(({ action }) => action === 'BLOCK').map(({ reason }) => reason),
  };
}

/** Each is checked before any is changed. */
export async function update(ask: Ask, changes: (Update & { memory_id: string })[]): Promise<Shown[]> {
  const inputs: Api.EditMemoryInput[] = [];
  for (const { memory_id: id, text, metadata } of changes) {
    const before = show(await findMemory(ask, id));
    if (metadata && !isDeepStrictEqual(structuredClone(metadata), structuredClone(before.metadata ?? {}))) {
      throw lacking(
        'metadata',
        'It is part of what was said, and stays as it came. Delete the memory and add it anew.',
      );
    }
    if (!text?.trim()) throw badInput('Give the new `text`.');
    if (before.verbatim)
      throw badInput('A message is what was said, and cannot be changed. Update a fact, or delete it.');
    inputs.push({ id, text });
  }
  const updated: Shown[] = [];
  for (const input of inputs) updated.push(show((await ask(Api.Mem0EditDocument, { input })).editMemory));
  return updated;
}

export async function giveFeedback(ask: Ask, body: z.infer<typeof shapes.feedback>): Promise<{ message: string }> {
  await ask(Api.Mem0FeedbackDocument, { input: { memory: body.memory_id, helpful: body.feedback === 'POSITIVE' } });
  return { message: 'The feedback is counted.' };
}
