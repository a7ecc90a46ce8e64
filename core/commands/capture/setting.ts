/** Puts arrivals in their setting: the turns before them, and their speaker's clock. */
import { mapInSteps, type Steps } from '../../base/pace.ts';
import type { Scope } from '../../base/scope.ts';
import { offsetIn } from '../../base/zones.ts';
import { findRecords } from '../../ledger/read.ts';
import { LATEST, turnsBefore } from '../../queries/load/turns.ts';
import type { Store } from '../../queries/store.ts';
import { type Arrival, type EarlierTurn, TURNS_READ } from '../../reading/arrival.ts';
import { heardAfter } from '../../reading/heard.ts';

export interface Setting {
  timeZone: string | null;
  /** The last stored turns of the request's conversation. */
  turns: EarlierTurn[];
}

/** A request's messages are all of one conversation. */
export async function loadSetting(
  { db }: Store,
  scope: Scope,
  space: string,
  arrivals: readonly Arrival[],
): Promise<Setting> {
  const thread = arrivals[0]?.state.thread;
  const [[stored], [turns = []]] = await Promise.all([
    findRecords(db, scope, 'space', [space]),
    turnsBefore(db, thread ? [{ thread, serial: LATEST }] : []),
  ]);
  return { timeZone: stored?.content?.timeZone ?? null, turns };
}

/** `stored` tells which arrivals are retries, whose turns are among the stored ones already. */
export function* inSetting(
  arrivals: readonly Arrival[],
  { timeZone, turns }: Setting,
  stored: (arrival: Arrival) => boolean,
): Steps<Arrival[]> {
  let before = turns;
  return yield* mapInSteps(yield* heardAfter(turns, arrivals), (arrival) => {
    const { id, state, content } = arrival;
    const utcOffset = content.utcOffset ?? (timeZone === null ? null : offsetIn(timeZone, state.at));
    const placed = { ...arrival, content: { ...content, utcOffset }, before: state.type === 'message' ? before : [] };
    if (state.type === 'message' && content.text.trim() !== '' && !stored(arrival)) {
      const turn = { source: id, role: state.role, speaker: content.speaker, text: content.text, hidden: [] };
      before = [...before, turn].slice(-TURNS_READ);
    }
    return placed;
  });
}
