/** What a chat leaves in the ledger once the model has been asked. */
import { query } from '../../../cypher/index.ts';
import { Refusal } from '../../base/errors.ts';
import type { EventType } from '../../base/events.ts';
import type { Message, Sender } from '../../commands/capture/arrival.ts';
import { observe } from '../../commands/capture/capture.ts';
import { execute, recordEvents } from '../../commands/execute.ts';
import type { Ledger } from '../../ledger/commit.ts';
import type { Answer } from '../../models/language/index.ts';
import type { Decision } from '../../rules/capture/decision.ts';

const ERASED_SINCE = query<{ space: string; position: number; types: EventType[] }, object>('chat/erased-since');

const ERASING: EventType[] = [
  'erasure.requested',
  'memory.forgotten',
  'memory.rejected',
  'memory.withheld',
  'memory.undone',
];

/** `turns` are the stored turns that the model was shown. A caller who left is not a failure of the model. */
export async function recordCall(
  { core, scope, space }: Sender,
  { failure, usage }: Answer<string>,
  { turns, tokensSaved, abandoned }: { turns: string[]; tokensSaved: number; abandoned: boolean },
): Promise<void> {
  await execute(core, scope, {
    decide({ journal }) {
      if (usage.calls > 0)
        journal.emit({ type: 'model.used', space: space.id, data: { ...usage, tokensSaved }, concerns: turns });
      if (failure && !abandoned) journal.emit({ type: 'model.failed', space: space.id, data: { failure } });
    },
  });
}

/** A temporary chat is paid for like any other. Its event has the counts alone, and names no space. */
export async function recordTemporaryCall({ core, scope }: Sender, { usage }: Answer<string>): Promise<void> {
  if (usage.calls > 0)
    await recordEvents(core, scope, { type: 'model.used', space: null, data: { ...usage, tokensSaved: 0 } });
}

/**
 * Observes the reply, unless something of the space was erased after `position`, where the chat began: the reply may
 * repeat it, and that erasure is over. The check runs under the ledger's lock, in the commit that would store it.
 */
export async function observeReply(
  { core, scope, space }: Sender,
  where: { space?: string | null; conversation?: string | null },
  reply: Message,
  position: number,
): Promise<Decision[]> {
  const ledger: Ledger = {
    ...core.ledger,
    commit: (as, command) =>
      core.ledger.commit(as, async (tx, at) => {
        const erasures = await tx.run(ERASED_SINCE, { space: space.id, position, types: ERASING });
        if (erasures.length > 0)
          throw new Overtaken('CONFLICT', 'Memory was erased while the reply was being written.');
        return command(tx, at);
      }),
  };
  try {
    const decisions = await observe({ ...core, ledger }, scope, { ...where, messages: [reply] });
    return decisions.map((decision) => ({ ...decision, index: 1 }));
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'CONFLICT')) throw error;
    const outcome =
      error instanceof Overtaken
        ? ({ action: 'BLOCK', rule: 'erasure', reason: `${error.message} The reply is not kept.` } as const)
        : ({ action: 'MERGE_WITH_EXISTING', rule: 'externalId', reason: 'A retry’s reply was stored first.' } as const);
    return [{ ...outcome, index: 1, memory: null, made: false }];
  }
}

class Overtaken extends Refusal {}
