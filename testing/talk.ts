/** A conversation put through the rules of capture alone, with no database and no model. */
import { atOnce } from '../core/base/pace.ts';
import type { AnyRecord, Memory } from '../core/base/records.ts';
import { analyse } from '../core/commands/capture/analyse.ts';
import { inSetting } from '../core/commands/capture/setting.ts';
import type { Core } from '../core/commands/core.ts';
import { DEFAULT_POLICY } from '../core/policy/file/index.ts';
import type { Arrival } from '../core/reading/arrival.ts';
import { createExtractor } from '../core/reading/extract/model/index.ts';
import { decideCapture } from '../core/rules/capture/capture.ts';
import { decide, type Given } from '../core/rules/context.ts';
import { pino } from 'pino';

const START = Date.parse('2026-03-10T10:00:00Z');
const core = {
  extractor: createExtractor({ model: null, log: pino({ enabled: false }) }),
  screener: { classify: async (texts: readonly unknown[]) => texts.map(() => []) },
} as unknown as Core;

/** The facts that the turns leave. They are a minute apart, and one that starts with "A: " is the assistant's. */
export async function factsAfter(turns: readonly string[], stored: Iterable<AnyRecord> = []): Promise<Memory[]> {
  let count = 0;
  const newId = (): string => `id-${++count}`;
  const arrivals = turns.map((turn, index): Arrival => {
    const at = new Date(START + index * 60_000).toISOString();
    const role = turn.startsWith('A: ') ? 'ASSISTANT' : 'USER';
    const state = {
      type: 'message',
      role,
      trusted: true,
      at,
      thread: 'thread',
      external: null,
      recall: null,
      deferred: false,
    };
    const content = { text: turn.replace(/^A: /, ''), speaker: null, title: null };
    return {
      id: newId(),
      before: [],
      state,
      content,
      secrets: [],
      triples: null,
      kind: null,
      image: null,
    } as unknown as Arrival;
  });
  const { analyses } = await analyse(
    core,
    DEFAULT_POLICY,
    atOnce(inSetting(arrivals, { timeZone: null, turns: [] }, () => false)),
    () => false,
  );
  const given = {
    scope: { tenant: 'tenant' },
    now: new Date(START).toISOString(),
    policy: DEFAULT_POLICY,
    head: { serial: 0 },
    newId,
  } as Given;
  const earlier = { byExternal: new Map(), lastTurn: new Map(), guarded: new Map(), overtaken: new Set<string>() };
  const { journal } = decide(stored, given, (context) =>
    atOnce(decideCapture(context, { id: 'space', name: 'main' }, analyses, earlier)),
  );
  return journal.all('memory').filter(({ state }) => !state.verbatim);
}
