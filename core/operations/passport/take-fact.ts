/** What becomes of a passport's facts, and of its word on which replaced which. Pure. */
import type { Category } from '../../base/categories.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import type { Memory, MemoryState, Source } from '../../base/records.ts';
import { can } from '../../base/scope.ts';
import type { Policy } from '../../policy/file/index.ts';
import { ACTION_FOR, describeCategory, judge, type Verdict } from '../../policy/judge.ts';
import { restate, twinOf, vouches } from '../../rules/capture/decide-fact.ts';
import type { Preceding } from '../../rules/capture/decide-source.ts';
import type { Outcome } from '../../rules/capture/decision.ts';
import { newMemory, storedEvent } from '../../rules/capture/new-memory.ts';
import { entering, rule, type SpaceState, takeEffect } from '../../rules/capture/standing.ts';
import { openReview } from '../../rules/lifecycle/review-steps.ts';
import { allows } from '../../rules/lifecycle/states.ts';
import { supersede } from '../../rules/lifecycle/supersede.ts';
import { isShown, isWhole } from './describe.ts';
import type { FactRecord, MemoryRecord, SuccessionRecord } from './format.ts';
import type { PassportIds } from './ids.ts';
import type { Wordings } from './screen.ts';

/** What taking in one request's records works with. */
export interface Taking extends SpaceState, Pick<Preceding, 'lastTurn'> {
  /** With the categories that the space's consents refuse. */
  policy: Policy;
  ids: PassportIds;
  wordings: Wordings;
  /** The memories that passports of this origin brought. */
  brought: Set<string>;
  event: Draft;
}

export function alreadyKnown(memory: string | null, erased: boolean): Outcome {
  const reason = erased ? 'It was stored before and erased, and stays erased.' : 'It was stored before.';
  return { action: 'MERGE_WITH_EXISTING', rule: 'passport.known', reason, memory: erased ? null : memory };
}

export function leftOut(rule: string, reason: string): Outcome {
  return { action: 'BLOCK', rule, reason, memory: null };
}

/** A record keeps its status only where policy lets it in. Setting the time of an erasure needs FORGET, as it always does. */
export function standingOf(
  { context }: Taking,
  record: MemoryRecord,
  verdict: Verdict,
): Pick<MemoryState, 'status' | 'rule' | 'pinned' | 'retainUntil'> {
  const admitted = verdict.status === 'ACTIVE';
  return {
    status: admitted ? record.status : verdict.status,
    rule: verdict.rule,
    pinned: admitted && record.pinned === true,
    retainUntil: (can(context.scope, 'FORGET') && record.retainUntil) || null,
  };
}

function originsHere({ context, ids }: Taking, { derivedFrom = [] }: FactRecord): (Memory | undefined)[] {
  return [...new Set(derivedFrom)].map((iri) => context.journal.find('memory', ids.inward('memory', iri)));
}

/** Why a fact cannot be taken at all, if it cannot. */
export function objectionTo(taking: Taking, record: FactRecord): Outcome | null {
  const { context, policy, wordings } = taking;
  if (!originsHere(taking, record).every(isWhole)) {
    return leftOut('passport.origins', 'Some of what it rests on is held, erased or missing, so it was left out.');
  }
  const categories = wordings.get(record);
  if (!categories) return leftOut('secrets', 'A fact holds a secret, so it was left out.');
  const blocked = categories.find((category) => policy.categories[category] === 'block');
  if (blocked) return leftOut(`categories.${blocked}`, `${describeCategory(blocked)}, so it was left out.`);
  if (record.kind !== 'SYSTEM' || can(context.scope, 'ADMIN')) return null;
  return leftOut('passport.system', 'A SYSTEM fact needs the ADMIN permission, so it was left out.');
}

/** Where a fact comes from. */
interface Footing {
  source: Source;
  event: Draft;
  derivedFrom: string[];
  categories: readonly Category[];
}

export function takeFact(taking: Taking, record: FactRecord, footing: Footing): Outcome {
  const { context, space, names, known } = taking;
  const { journal } = context;
  const { source, event } = footing;
  const id = taking.ids.inward('memory', record.id);
  const before = journal.find('memory', id);
  // The passport's fact already has the time and status that all of its sources gave it.
  if (before) {
    const counts = vouches(source);
    const restated = revised(before, { statements: before.state.statements + (counts ? 1 : 0) });
    journal.emit({ type: 'memory.restated', space, cause: event, changes: [put(restated)] });
    return { action: 'SAVE', rule: 'passport.evidence', reason: 'It is more evidence for a fact.', memory: id };
  }

  const { text, kind, at, atomic, confidence, importance, validFrom = null, validTo = null, extractor } = record;
  const inWording = taking.wordings.get(record);
  if (!inWording) throw new Error('The fact was not screened');
  const origins = originsHere(taking, record).flatMap((origin) => origin ?? []);
  const inherited = origins.flatMap((origin) => origin.content?.categories ?? []);
  const derivedFrom = origins.length > 0 ? origins.map((origin) => origin.id) : footing.derivedFrom;
  const categories = [...new Set([...footing.categories, ...inWording, ...inherited])].sort();
  // What an image's caption says counts as unchecked unless the passport gives its score.
  const check = {
    checker: record.checker ?? (source.state.type === 'image' ? 'passport' : null),
    support: record.support ?? null,
  };
  const verdict = judge(context.policy, {
    ...check,
    verbatim: false,
    trusted: source.state.trusted || source.state.type === 'entry',
    confidence,
    categories,
  });
  const triples = record.triples.map(({ subject, relation, object, negated }) =>
    names.link({ subject, relation, object, negated }, event),
  );
  const state = {
    ...standingOf(taking, record, verdict),
    ...check,
    ...{ kind, at, atomic, confidence, importance, derivedFrom, role: source.state.role },
    ...{ extractor: extractor?.name ?? null, extractorVersion: extractor?.version ?? null },
  };
  const { speaker = null, title = null } = source.content ?? {};
  const content = { text, speaker, title, triples, validFrom, validTo, categories };
  let fact: Memory = { ...newMemory(context, space, state, content), id };

  const active = fact.state.status === 'ACTIVE';
  const rulings = active ? rule(taking, fact, { phases: triples.map(() => 'holds') }) : [];
  const twin =
    active && origins.length === 0 && twinOf(taking, fact, rulings.find((ruling) => ruling.op === 'merge')?.into);
  if (twin) return restate(taking, twin, fact, { source, event });

  if (active) fact = entering(taking, fact, rulings);
  const stored = journal.emit({ ...storedEvent(space, verdict, event), changes: [put(fact)] });
  takeEffect(taking, fact, rulings, stored);
  if (verdict.status !== 'ACTIVE') openReview(context, fact, { kind: 'ADMISSION', ...verdict, against: null }, stored);
  taking.brought.add(id);
  known.add(fact);
  return { action: ACTION_FOR[verdict.status], rule: verdict.rule, reason: verdict.reason, memory: id };
}

export function takeSuccession(taking: Taking, record: SuccessionRecord): Outcome[] {
  const { context, space, ids, event } = taking;
  const { journal } = context;
  const earlier = journal.find('memory', ids.inward('memory', record.earlier));
  const named = record.later && journal.find('memory', ids.inward('memory', record.later.id));
  const later = named?.id === earlier?.id || named?.state.supersededBy === earlier?.id ? undefined : named;
  if (!earlier?.content || (earlier.state.kind === 'SYSTEM' && !can(context.scope, 'ADMIN'))) return [];

  if (earlier.state.status === 'SUPERSEDED' && earlier.state.supersededBy === null && taking.brought.has(earlier.id)) {
    // Where the successor is not here, a tombstone stands for it, so that the words stay marked as outdated.
    const { kind, at, role, verbatim } = earlier.state;
    const standIn = { kind, at, role, verbatim, status: 'FORGOTTEN', rule: 'passport.missing' } as const;
    const successor = later ?? { ...newMemory(context, space, standIn, { text: '' }), content: null };
    const changes = [...(later ? [] : [successor]), revised(earlier, { supersededBy: successor.id })].map(put);
    journal.emit({ type: 'memory.superseded', space, cause: event, changes });
  } else if (isShown(later) && allows(earlier, 'superseded') && taking.brought.has(later.id)) {
    supersede(context, earlier, later, event);
  }
  return [];
}
