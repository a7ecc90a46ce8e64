/* eslint-disable @typescript-eslint/no-explicit-any -- it takes what the test client takes */
/** The test client's commands, run by the rules alone on a `MemoryTenant`. Texts are read by the real models, once each. */
import { Refusal } from '../../core/base/errors.ts';
import { atOnce } from '../../core/base/pace.ts';
import type { Consent, Memory, RecordKind, Source } from '../../core/base/records.ts';
import { analyse } from '../../core/commands/capture/analyse.ts';
import { documentArrival, messageArrival, type Sender, statementArrival } from '../../core/commands/capture/arrival.ts';
import type { Core } from '../../core/commands/core.ts';
import { withRefusals } from '../../core/policy/consent.ts';
import type { Arrival } from '../../core/reading/arrival.ts';
import { enactConsent } from '../../core/rules/consent.ts';
import type { RuleContext } from '../../core/rules/context.ts';
import { lift, place } from '../../core/rules/erasure/holds.ts';
import { edit, type Rewording } from '../../core/rules/lifecycle/edit.ts';
import { archive, move, toChange } from '../../core/rules/lifecycle/moves.ts';
import { demote, promoteUnasked } from '../../core/rules/lifecycle/promotion.ts';
import { openSpace } from '../../core/rules/spaces.ts';
import type { MemoryTenant } from './in-memory.ts';

export type Readers = Pick<Core, 'screener' | 'extractor'>;

const readings = new Map<string, Promise<Rewording>>();

const CHANGES: Record<string, (context: RuleContext, memory: Memory, input: any) => void> = {
  archiveMemory: (context, memory) => archive(context, memory, 'request'),
  restoreMemory: (context, memory) => move(context, memory, 'restored', {}),
  pinMemory: (context, memory) => move(context, memory, 'pinned', { pinned: true }),
  unpinMemory: (context, memory) => move(context, memory, 'unpinned', { pinned: false }),
  retainMemory: (context, memory, { until }) => move(context, memory, 'retained', { retainUntil: until }),
  promoteMemory: promoteUnasked,
  demoteMemory: demote,
};

export function memoryClient(tenant: MemoryTenant, readers: Readers) {
  const hash = (...parts: unknown[]): string => JSON.stringify(parts);
  const core = { ...readers, keyring: { hash }, now: () => tenant.now } as unknown as Core;
  const sender = (space: string): Sender => ({ core, scope: tenant.scope, space: { id: space, name: space } });
  const inSpace = <Kind extends RecordKind>(kind: Kind, space: string) =>
    tenant.records.all(kind).filter((record) => record.space === space);

  async function read(space: string, arrival: Arrival, at?: string): Promise<Rewording> {
    const policy = withRefusals(tenant.policy, inSpace('consent', space), tenant.now);
    const { type, role, trusted } = arrival.state;
    const key = hash(type, role, trusted, arrival.content.text, at, policy.categories);
    if (!readings.has(key))
      readings.set(
        key,
        analyse(core, policy, [arrival], () => false),
      );
    const { analyses, usage } = await readings.get(key)!;
    const content = { ...arrival.content, text: analyses[0]!.arrival.content.text };
    return { analyses: [{ ...analyses[0]!, arrival: { ...arrival, id: tenant.newId(), content } }], usage };
  }

  const capture = async (space: string, arrival: Arrival, at?: string) =>
    tenant.capture(space, (await read(space, arrival, at)).analyses);

  function consent({ space, purpose, category }: any, state: Consent['state']['state']): void {
    const id = hash(space, purpose, category);
    tenant.run((context) => {
      openSpace(context, { id: space, name: space });
      const given = { purposeKey: purpose, state, changedAt: context.now, expiresAt: null };
      enactConsent(context, { kind: 'consent', id, serial: 0, space, state: given, content: { purpose, category } });
    });
  }

  return {
    say: (text: string, { space, conversation, ...message }: any) =>
      capture(
        space,
        messageArrival(sender(space), { role: 'USER', text, ...message }, conversation, false),
        message.at,
      ),
    remember: (text: string, { space, at }: any) => capture(space, statementArrival(sender(space), { text, at }), at),
    ingest: ([document]: any[], space: string) => capture(space, atOnce(documentArrival(sender(space), document))),
    decide: async (id: string, approve: boolean) => tenant.answer(id, approve),

    async forget({ memories, conversation, space }: any) {
      const said =
        conversation &&
        inSpace('source', conversation.space).filter(({ content }) => content?.conversation === conversation.name);
      const target = memories
        ? { memories, space: tenant.records.named('memory', memories[0]).space }
        : said
          ? { sources: said.map(({ id }: Source) => id), space: conversation.space }
          : { wholeSpace: true, space };
      if (tenant.forget(target).state.held) throw new Refusal('LEGAL_HOLD', 'A legal hold covers this.');
    },

    async mutate(name: string, input: any) {
      switch (name) {
        case 'grantConsent':
          return consent(input, 'GRANTED');
        case 'withdrawConsent':
          return consent(input, 'WITHDRAWN');
        case 'placeHold':
          return tenant.run((context) => place(context, { ...input.target, memory: null }, { reason: input.reason }));
        case 'liftHold':
          tenant.run((context) => lift(context, input.id));
          return tenant.resumeErasures();
        case 'editMemory': {
          const { space } = tenant.records.named('memory', input.id);
          const rewording = await read(space, statementArrival(sender(space), input));
          return tenant.run((context) => edit(context, toChange(context.journal, input), rewording));
        }
        default:
          return tenant.run((context) => CHANGES[name]!(context, toChange(context.journal, input), input));
      }
    },
  };
}
