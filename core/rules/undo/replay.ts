/** Puts statements, and what people did to their memories, before the capture rules again, on a scratch journal. */
import { type EventType, put, revised } from '../../base/events.ts';
import { isErased, isHeld } from '../../base/memory-text.ts';
import type { Entity, Evidence, Memory, MemoryState } from '../../base/records.ts';
import { decideFact } from '../capture/decide-fact.ts';
import { supersedeVersions } from '../capture/decide-source.ts';
import { admit, type SpaceState, spaceStateOf } from '../capture/standing.ts';
import type { RuleContext } from '../context.ts';
import { Journal } from '../journal.ts';
import { documentOpenedBy } from '../lifecycle/reviews.ts';
import { allows } from '../lifecycle/states.ts';
import { supersede } from '../lifecycle/supersede.ts';
import type { Step } from './history.ts';
import { keyOf, type Statement } from './statements.ts';

/** A step that no statement accounts for, with the memory's state before it. */
export interface Act extends Step {
  was: MemoryState;
}

const FLAGS = ['pinned', 'core', 'retainUntil'] as const;
export const ACTS: readonly EventType[] = [
  ...(['archived', 'restored', 'pinned', 'unpinned', 'promoted', 'demoted', 'retained'] as const).map(
    (move) => `memory.${move}` as const,
  ),
  'feedback.given',
];

export function isApproval({ type, memory }: Step): boolean {
  return type === 'memory.admitted' && memory.state.rule === 'reviews.approved';
}

export function actsIn(story: readonly Step[]): Act[] {
  return story.flatMap((step, index) => {
    const was = story[index - 1]?.memory.state;
    return was && (ACTS.includes(step.type) || step.type === 'memory.superseded' || isApproval(step))
      ? [{ ...step, was }]
      : [];
  });
}

export class Replay {
  readonly journal: Journal;
  /** The scratch memory that each statement became or joined, by its key. */
  readonly landed = new Map<string, string>();
  /** The keys of the statements whose fact was edited afterwards. */
  readonly corrected = new Set<string>();
  /** The edits, approvals and promotions whose fact was not there. */
  readonly adrift = new Set<Step>();
  /** The recorded supersessions that the rules came to by themselves. */
  readonly reproduced = new Set<Act>();

  readonly #context: RuleContext;
  #state: SpaceState;
  /** Where the last statement for a stored memory landed, and at which position it arrived. */
  readonly #homes = new Map<string, { id: string; position: number }>();

  /** `entities` are without the merges that the replayed facts made. */
  constructor(context: RuleContext, space: string, entities: readonly Entity[]) {
    let made = 0;
    this.journal = new Journal([...entities, ...context.journal.all('weights')]);
    this.#context = { ...context, journal: this.journal, newId: () => `scratch ${made++}` };
    this.#state = spaceStateOf(this.#context, space);
  }

  homeOf(id: string): Memory | undefined {
    return this.journal.find('memory', this.#homes.get(id)?.id ?? '');
  }

  /** The statements of one source, under the policy and the clock of its arrival. */
  say(statements: readonly Statement[]): void {
    const { source, arrived } = statements[0]!;
    const context = { ...this.#context, policy: arrived.policy, now: arrived.at };
    const event = this.journal.emit({ type: 'source.received', space: source.space });
    const evidence: Evidence[] = [];
    for (const statement of statements) {
      const { cited, first, index } = statement;
      let id: string | null;
      if (statement.form === 'kept') id = this.#keep(statement.record).id;
      else if (statement.form === 'edit') id = this.#edit(context, statement.step);
      else {
        const proposal = this.homeOf(first) ? statement.again : statement.own;
        const origin = { source, event, passage: statement.passage, labelCategories: [] };
        id = decideFact({ ...this.#state, context }, proposal, origin).memory;
      }
      if (id === null) continue;
      this.landed.set(keyOf(statement), id);
      this.#homes.set(first, { id, position: arrived.position });
      if (!this.#homes.has(cited.id)) this.#homes.set(cited.id, { id, position: arrived.position });
      const { span, focus } = source.state.evidence[index]!;
      evidence.push({ memory: id, span, focus });
    }
    this.journal.amend(event, put({ ...source, state: { ...source.state, evidence } }));
    this.#replaceVersions(this.journal.find('memory', evidence[0]?.memory ?? ''));
  }

  act(act: Act): void {
    const { type, was, memory: recorded } = act;
    const memory = this.homeOf(recorded.id);
    const promotion = type === 'memory.promoted';
    // A promotion approves those very words.
    if (!memory || (promotion && recorded.content && memory.content?.text !== recorded.content.text)) {
      if (promotion || isApproval(act)) this.adrift.add(act);
      return;
    }
    const context = { ...this.#context, now: act.at };
    if (isApproval(act)) {
      if (isHeld(memory.state.status))
        this.#replaceVersions(admit({ ...this.#state, context }, memory, recorded.state.rule));
      return;
    }
    const state: Partial<MemoryState> = {
      ...Object.fromEntries(
        FLAGS.flatMap((flag) => (recorded.state[flag] === was[flag] ? [] : [[flag, recorded.state[flag]]])),
      ),
      feedback: memory.state.feedback + recorded.state.feedback - was.feedback,
      outcomes: memory.state.outcomes + recorded.state.outcomes - was.outcomes,
    };
    if (type === 'memory.archived' && allows(memory, 'archived')) state.status = 'ARCHIVED';
    if (type === 'memory.restored' && allows(memory, 'restored')) state.status = 'ACTIVE';
    if ((state.status ?? memory.state.status) !== 'ACTIVE') state.core = false;
    this.#keep(revised(memory, state));
  }

  /**
   * A supersession as the ledger has it. The rules don't find them all again: one may come of a correction, a review
   * or a fact that was erased since. `earlier` are the acts by which the memory had replaced others.
   */
  supersede(act: Act, byRules: boolean, earlier: readonly Act[]): void {
    const successor = this.homeOf(act.memory.state.supersededBy ?? '');
    const old = this.homeOf(act.memory.id);
    if (!successor || old?.id === successor.id) return;
    if (old?.state.supersededBy === successor.id) return void this.reproduced.add(act);
    const { status, verbatim, kind, supersededBy } = successor.state;
    const erased = isErased(status);
    if (!erased && (byRules || isHeld(status) || supersededBy !== null || (verbatim && kind === 'KNOWLEDGE'))) return;
    // Nobody can tell what erased words would have replaced, and erasing revives nothing.
    const replaced = old ? [old] : erased ? earlier.flatMap(({ memory }) => this.homeOf(memory.id) ?? []) : [];
    for (const memory of replaced) if (allows(memory, 'superseded')) supersede(this.#context, memory, successor);
    if (erased || !verbatim || !old) return;
    // "Scratch that" also brings back what the fact had replaced.
    for (const memory of this.journal.all('memory').filter(({ state }) => state.supersededBy === old.id))
      this.#state.known.add(this.#keep(revised(memory, { status: 'ACTIVE', supersededBy: null }, { validTo: null })));
  }

  /** When the last statement for this stored memory arrived, of those said so far. */
  lastSaid(id: string): number | undefined {
    return this.#homes.get(id)?.position;
  }

  #keep(memory: Memory): Memory {
    this.journal.emit({ type: 'memory.marked', space: memory.space, changes: [put(memory)] });
    return memory;
  }

  #edit(context: RuleContext, step: Step): string {
    const { state, content } = step.memory;
    const old = this.homeOf(step.memory.id);
    if (!old) this.adrift.add(step);
    for (const [key, id] of this.landed) if (id === old?.id) this.corrected.add(key);
    const { pinned = false, core = false, statements = 1, feedback = 0, outcomes = 0 } = old?.state ?? {};
    const status = isHeld(state.status) ? state.status : 'PENDING';
    const edited = this.#keep({
      ...step.memory,
      id: old?.id ?? context.newId(),
      state: { ...state, status, pinned, core: core && state.core, statements, feedback, outcomes, supersededBy: null },
      content: content && { ...content, validFrom: content.validFrom === state.at ? null : content.validFrom },
    });
    // The index of known facts has the old words.
    this.#state = spaceStateOf(this.#context, edited.space);
    if (!isHeld(state.status)) admit({ ...this.#state, context }, edited, state.rule);
    return edited.id;
  }

  #replaceVersions(passage: Memory | undefined): void {
    if (passage?.state.status !== 'ACTIVE') return;
    const source = this.journal.find('source', documentOpenedBy(passage) ?? '');
    if (source?.state.external) supersedeVersions({ context: this.#context }, source);
  }
}
