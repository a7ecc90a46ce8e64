/** The questions that an undo leaves for people, and what their answers do. */
import { type Draft, put } from '../../base/events.ts';
import { isHeld } from '../../base/memory-text.ts';
import type { Memory, Review, Source } from '../../base/records.ts';
import type { Instant } from '../../base/vocabulary.ts';
import { newMemory } from '../capture/new-memory.ts';
import { admit, spaceStateOf } from '../capture/standing.ts';
import type { RuleContext } from '../context.ts';
import { archive } from '../lifecycle/moves.ts';
import { closeReview, openReview, type Question } from '../lifecycle/review-steps.ts';
import { allows } from '../lifecycle/states.ts';
import { type Step, unveiled } from './history.ts';

/** What someone did to a memory on the strength of a write that is undone. */
export interface Dependent {
  memory: Memory;
  act: 'EDIT' | 'APPROVAL' | 'PROMOTION';
  actor: string;
  at: Instant;
}

const RULE = 'undo';
const DONE = { EDIT: 'edited', APPROVAL: 'approved', PROMOTION: 'promoted' };

/** The reviews of the memories that were decided again must be loaded. */
export function reviewAfter(
  context: RuleContext,
  changed: readonly { was: Memory | undefined; now: Memory; event: Draft }[],
  before: { adrift: ReadonlySet<Step> },
  after: { adrift: ReadonlySet<Step> },
  cause?: Draft,
): Dependent[] {
  const { journal } = context;
  const open = new Map<string, Review>();
  for (const review of journal.all('review'))
    if (review.state.state === 'OPEN') open.set(`${review.state.kind} ${review.state.memory}`, review);
  const ask = (memory: Memory, question: Question, event?: Draft): void => {
    const key = `${question.kind} ${memory.id}`;
    if (!open.has(key)) open.set(key, openReview(context, memory, question, event));
  };
  const withdraw = (kind: Question['kind'], memory: string, event?: Draft): void => {
    const review = open.get(`${kind} ${memory}`);
    if (review) closeReview(context, review, 'WITHDRAWN', null, event);
    open.delete(`${kind} ${memory}`);
  };

  for (const { was, now, event } of changed) {
    const { status, rule, conflictsWith: against } = now.state;
    if (isHeld(status)) {
      const reason = 'After an undo, nothing that stands lets it in.';
      ask(now, { kind: 'ADMISSION', rule, reason, against: null }, event);
    }
    if (against === (was?.state.conflictsWith ?? null)) continue;
    withdraw('CONFLICT', now.id, event);
    const reason = 'After an undo it contradicts a known fact, and neither is clearly the newer or the surer.';
    if (against) ask(now, { kind: 'CONFLICT', rule: 'reconcile.conflict', reason, against }, event);
  }

  const beyond = (steps: ReadonlySet<Step>, others: ReadonlySet<Step>): Step[] =>
    [...steps].filter((step) => !others.has(step));
  for (const { type, memory } of beyond(before.adrift, after.adrift)) {
    withdraw('UNDO', memory.id, cause);
    if (type === 'memory.promoted') withdraw('PROMOTION', memory.id, cause);
  }
  return beyond(after.adrift, before.adrift).flatMap(({ type, actor, at, memory: { id } }): Dependent[] => {
    const memory = journal.get('memory', id);
    const { status } = unveiled(memory).state;
    const act = type === 'memory.edited' ? 'EDIT' : type === 'memory.promoted' ? 'PROMOTION' : 'APPROVAL';
    const reason = `It was ${DONE[act]} on the strength of a write that has been undone.`;
    if (!memory.content) return [];
    if (status === 'UNDONE' || (act === 'EDIT' && status === 'ACTIVE'))
      ask(memory, { kind: 'UNDO', rule: RULE, reason, against: null }, cause);
    else if (act === 'PROMOTION' && status === 'ACTIVE')
      ask(memory, { kind: 'PROMOTION', rule: RULE, reason, against: null }, cause);
    return [{ memory, act, actor, at }];
  });
}

/** An undone memory that is kept becomes a statement of the reviewer's own. Its rivals must be loaded. */
export function answerUndoReview(context: RuleContext, memory: Memory, keep: boolean, cause: Draft): void {
  const { journal, scope, newId } = context;
  const { space, state, content } = memory;
  if (!keep && allows(memory, 'archived')) archive(context, memory, RULE);
  if (!keep || state.status !== 'UNDONE' || !content) return;

  const { kind, at, role, atomic, confidence, importance, extractor, extractorVersion } = state;
  const kept = newMemory(
    context,
    space,
    { kind, at, role, atomic, confidence, importance, extractor, extractorVersion, status: 'PENDING', rule: RULE },
    { ...content, mentions: [], findings: [], validTo: state.supersededBy ? null : content.validTo },
  );
  const { text, speaker } = content;
  const span = { start: 0, end: text.length };
  const source: Source = {
    ...{ kind: 'source', id: newId(), serial: 0, space },
    state: {
      ...{ type: 'entry', role: 'USER', trusted: true, at, writer: scope.actor, external: null, thread: null },
      ...{ recall: null, deferred: false, erased: false, attachedTo: null, captioner: null },
      evidence: [{ memory: kept.id, span, focus: span }],
    },
    content: { text, speaker, externalId: null, conversation: null, title: null, metadata: null, picture: null },
  };
  const received = journal.emit({
    type: 'source.received',
    space,
    cause,
    changes: [put(source)],
    concerns: [memory.id],
  });
  // It is derived from the undone one, so that erasing that erases this too.
  const derived = { ...kept, state: { ...kept.state, derivedFrom: [memory.id] } };
  const held = journal.emit({
    type: 'memory.held',
    space,
    cause: received,
    data: { rule: RULE },
    changes: [put(derived)],
  });
  admit(spaceStateOf(context, space), derived, 'reviews.approved', held);
}
