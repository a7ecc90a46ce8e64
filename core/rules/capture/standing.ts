/** How a fact that is being admitted stands to those already known, and what that does to them. Pure. */
import { type Draft, put, revised } from '../../base/events.ts';
import { isHeld } from '../../base/memory-text.ts';
import { entityKey } from '../../base/names.ts';
import type { LinkedTriple, Memory, Triple } from '../../base/records.ts';
import { extractByRules, renderFact } from '../../reading/extract/index.ts';
import type { Claim as Indexed } from '../../reading/extract/types.ts';
import type { RuleContext } from '../context.ts';
import { openReview } from '../lifecycle/review-steps.ts';
import { allows, statusAfter } from '../lifecycle/states.ts';
import { supersede } from '../lifecycle/supersede.ts';
import { Names } from '../names.ts';
import type { Neighbour } from '../reconciler/situation.ts';
import {
  changeIn,
  coversTheRest,
  displaces,
  endedBy,
  gist,
  reaches,
  repeats,
  type Said,
  shareScope,
} from './clauses.ts';
import { KnownFacts, lookupOf, type Rival, topicKey } from './known-facts.ts';
import { newMemory } from './new-memory.ts';
import {
  type Claim,
  contradicts,
  DOUBT,
  implies,
  type Known,
  reconcile,
  type Reconciliation,
  stances,
} from './reconcile.ts';

/** What deciding on facts in one space works with. */
export interface SpaceState {
  context: RuleContext;
  space: string;
  names: Names;
  known: KnownFacts;
}

/** `loadRivals` brings the entities and facts that it works with. `view` is as `KnownFacts` takes it. */
export function spaceStateOf(context: RuleContext, space: string, view?: (fact: Memory) => Memory | null): SpaceState {
  const names = new Names(context, space);
  return { context, space, names, known: new KnownFacts(context.journal, names, view) };
}

/** A ruling on one triple has the claim that was ruled on, and the facts that it was compared with. One on a fact's words has neither. */
export type Ruling = Reconciliation &
  ({ triple: LinkedTriple; phase: Indexed['phase']; claim: Claim; rivals: readonly Neighbour[] } | { triple: null });

/** What was said around a fact, where it comes straight from its message. */
export interface Delivery {
  phases?: readonly Indexed['phase'][];
  cue?: Said['cue'];
  /** The facts that it puts right. */
  corrects?: readonly string[];
}

/** What a fact says by one of its triples, whose `object` goes by the id of its principal entity. */
export function claimOf({ state, content }: Memory, triple: Triple, object: string, given?: Indexed['phase']): Claim {
  const { validFrom = null, validTo = null } = content ?? {};
  const phase = given ?? (validTo !== null && validTo <= state.at ? 'ended' : 'holds');
  const { relation, negated } = triple;
  return { relation, object, negated, phase, at: state.at, validFrom, validTo, confidence: state.confidence };
}

export function neighbourOf({ id, state, content }: Memory, { relation, negated }: Triple, object: string): Neighbour {
  const { at, confidence, statements } = state;
  const { validFrom = null, validTo = null } = content ?? {};
  // One that ended without a successor is still the last word on the matter.
  const current = state.supersededBy === null;
  return { id, relation, object, negated, current, at, validFrom, validTo, confidence, statements };
}

function mayTouch(fact: Memory, other: Memory): boolean {
  // What an admin set is changed by an admin's word alone.
  return (
    other.id !== fact.id &&
    !isHeld(other.state.status) &&
    (other.state.kind !== 'SYSTEM' || fact.state.kind === 'SYSTEM')
  );
}

/** Whether the two facts' words bear out what their triples suggest: that one repeats the other, or displaces it. */
export function bearsOut(
  said: Said,
  triple: Triple,
  claim: Claim,
  rival: Rival,
  known: Known,
): 'repeats' | 'displaces' | null {
  const { fact } = said;
  const {
    ended,
    said: stance,
    facts: [other],
  } = stances(claim, [known]);
  if (!other) return null;
  if (implies(other, stance)) return coversTheRest(rival.fact, fact) ? 'repeats' : null;
  // Documents and tools describe a world of namesakes and differing accounts: they add to memory, and close nothing.
  if (fact.state.role !== 'USER' || !(contradicts(stance, other) || implies(stance, other))) return null;
  if (stance.holds && other.holds && stance.object !== other.object)
    return shareScope(said, triple, rival.fact, rival.triple, claim.phase === 'began') ? 'displaces' : null;
  const reached =
    stance.holds && !other.holds && !implies(stance, other)
      ? reaches(rival.fact, fact, other.validTo !== null)
      : reaches(fact, rival.fact, ended);
  return reached ? 'displaces' : null;
}

/** Reconciles a fact by each of its triples, and then by its words. It merges only where one fact says all of it. */
export function rule(
  spaceState: SpaceState,
  fact: Memory,
  { phases = [], cue = null, corrects = [] }: Delivery = {},
): Ruling[] {
  const { names, known } = spaceState;
  const said = { fact, cue };
  const compared = (fact.content?.triples ?? []).map((triple, index) => {
    const claim = claimOf(fact, triple, names.principal(triple.objectEntity), phases[index]);
    const rivals = known.rivalsOf(triple, fact.state.at).flatMap((rival) => {
      if (!mayTouch(fact, rival.fact) || corrects.includes(rival.fact.id)) return [];
      const neighbour = neighbourOf(rival.fact, rival.triple, names.principal(rival.triple.objectEntity));
      const bearing = bearsOut(said, triple, claim, rival, neighbour);
      return bearing ? [{ neighbour, repeated: bearing === 'repeats' }] : [];
    });
    return { triple, claim, rivals };
  });
  const isTwin = (id: string): boolean =>
    compared.every(({ rivals }) => rivals.some(({ neighbour, repeated }) => repeated && neighbour.id === id));
  const rulings = compared.map(({ triple, claim, rivals: all }): Ruling => {
    const rivals = all
      .filter(({ neighbour, repeated }) => !repeated || isTwin(neighbour.id))
      .map(({ neighbour }) => neighbour);
    return { ...reconcile(claim, rivals), triple, phase: claim.phase, claim, rivals };
  });
  const byWords = rulings.every(({ op }) => op === 'add')
    ? ruleByWords(
        spaceState,
        said,
        rulings.every((ruling) => ruling.op === 'add' && ruling.closes.length === 0),
      )
    : null;
  // What a triple closes is left to that ruling, which the learned reconciler may change.
  const closed = rulings.flatMap((ruling) => (ruling.op === 'add' ? ruling.closes : []));
  if (byWords?.op === 'add') byWords.closes = byWords.closes.filter((id) => !closed.includes(id));
  const corrected = corrects.filter((id) => id !== fact.id);
  return [
    ...rulings,
    ...(byWords ? [byWords] : []),
    ...(corrected.length > 0 ? [{ op: 'add' as const, closes: corrected, triple: null }] : []),
  ];
}

function ruleByWords({ space, known }: SpaceState, said: Said, mayMerge: boolean): Ruling | null {
  const { fact, cue } = said;
  const { state, content } = fact;
  if (state.role !== 'USER') return null;
  const lookup = lookupOf(space, content?.speaker ?? null, gist(fact), cue !== null);
  const isOpen = (other: Memory): boolean => mayTouch(fact, other) && other.state.status === 'ACTIVE';
  // Facts from before topics were kept are found by their triples.
  const older = lookup.widens ? (content?.triples ?? []).flatMap((triple) => known.inSlotOf(triple)) : [];
  const isOnTopic = (other: Memory): boolean =>
    !other.content?.topic && topicKey(space, other.content?.speaker ?? null, gist(other)) === lookup.topic;
  const onTopic = [...older.filter(isOnTopic), ...known.onTopic(lookup)].filter(isOpen);
  const twin = mayMerge && onTopic.findLast((other) => repeats(fact, other));
  if (twin) return { op: 'merge', into: twin.id, triple: null };
  if (content?.validTo != null && content.validTo <= state.at && !content.triples.some(({ negated }) => negated))
    return null;

  const isOwn = (other: Memory): boolean =>
    isOpen(other) &&
    other.state.role === 'USER' &&
    other.content?.speaker === content?.speaker &&
    other.state.confidence - state.confidence <= DOUBT;
  const change = changeIn(gist(fact));
  const ended = change
    ? endedBy(
        fact,
        change,
        known.anywhere(lookup).filter((other) => isOwn(other) && other.state.at <= state.at),
      )
    : [];
  const [earlier, later] = [true, false].map((wanted) =>
    onTopic.filter((other) => isOwn(other) && other.state.at <= state.at === wanted),
  );
  const newer = later?.find((other) => displaces({ fact: other, cue: null }, fact));
  if (newer) return { op: 'history', supersededBy: newer.id, triple: null };
  const closes = [...ended, ...(earlier ?? []).filter((other) => displaces(said, other))].map(({ id }) => id);
  return closes.length > 0 ? { op: 'add', closes, triple: null } : null;
}

/** The fact as it enters: active, or history from the start where it has ended or something newer is known. */
export function entering(spaceState: SpaceState, fact: Memory, rulings: readonly Ruling[]): Memory {
  if (!fact.content) return fact;
  const state = { ...fact.state, status: 'ACTIVE' as Memory['state']['status'] };
  const content = { ...fact.content };
  const byTriple = rulings.filter((ruling) => ruling.triple !== null);
  const all = (test: (ruling: (typeof byTriple)[number]) => boolean): boolean =>
    byTriple.length > 0 && byTriple.every(test);
  const past = rulings.find(
    (ruling) => ruling.op === 'history' && (ruling.triple === null || all(({ op }) => op === 'history')),
  );

  if (past?.op === 'history') {
    const successor = spaceState.context.journal.get('memory', past.supersededBy);
    Object.assign(state, { status: 'SUPERSEDED', supersededBy: successor.id });
    content.validTo ??= successor.content?.validFrom ?? successor.state.at;
  } else if (all(({ phase, triple }) => phase === 'ended' && !triple.negated)) {
    state.status = 'SUPERSEDED';
    content.validTo ??= state.at;
  } else if (rulings.some((ruling) => ruling.op === 'add' && ruling.closes.length > 0)) {
    content.validFrom ??= state.at;
  }
  state.conflictsWith = rulings.find((ruling) => ruling.op === 'conflict')?.against ?? null;
  return { ...fact, state, content };
}

/** Carries out the rulings on the other facts, once `fact` has entered by the event `cause`. */
export function takeEffect(spaceState: SpaceState, fact: Memory, rulings: readonly Ruling[], cause: Draft): void {
  const { context, names, space } = spaceState;
  for (const ruling of rulings) {
    const { triple } = ruling;
    if (ruling.op === 'add') {
      for (const id of new Set(ruling.closes)) close(spaceState, id, fact, rulings, cause);
      if (triple?.relation === 'also_known_as' && !triple.negated && fact.state.status === 'ACTIVE') {
        names.merge(triple.objectEntity, triple.subjectEntity, fact.id, cause);
      }
    } else if (ruling.op === 'history') {
      const successor = context.journal.get('memory', ruling.supersededBy);
      if (successor.content?.validFrom !== null) continue;
      const dated = revised(successor, {}, { validFrom: successor.state.at });
      context.journal.emit({ type: 'memory.dated', space, cause, changes: [put(dated)] });
    } else if (ruling.op === 'conflict') {
      const reason = 'It contradicts a known fact, and neither is clearly the newer or the surer.';
      openReview(
        context,
        fact,
        { kind: 'CONFLICT', rule: 'reconcile.conflict', reason, against: ruling.against },
        cause,
      );
    }
  }
}

/** Whether a fact may say several things, of which another could replace only one. Its sources are then needed. */
export function mayOutlive({ content, state }: Memory): boolean {
  const count = content?.triples.length ?? 0;
  return (
    count > 1 ||
    (count > 0 && !state.atomic && /\b(?:and|but)\b|[.;]\s/.test(content?.text.replace(' and others', '') ?? ''))
  );
}

/** What a fact said besides the `closed` triples: its other clauses in their own words, and any other triple of the same clause. */
function survivorsOf(
  { content, state }: Memory,
  closed: readonly LinkedTriple[],
): { text: string; triples: LinkedTriple[] }[] {
  const { text = '', speaker = null, triples = [] } = content ?? {};
  // A move leaves the street and the house behind too.
  const moved = closed.some(({ relation }) => relation === 'lives_in');
  const open = triples.filter(
    (triple) => !closed.includes(triple) && !(moved && /^lives_(?:on|in_home)$/.test(triple.relation)),
  );
  const clauses = extractByRules({
    text,
    speaker,
    title: null,
    mode: 'speech',
    ofSpeaker: true,
    at: state.at,
  }).candidates;
  const isOf = (triple: Triple, { claims }: (typeof clauses)[number]): boolean =>
    claims.some(
      ({ triple: own }) => own.relation === triple.relation && entityKey(own.object) === entityKey(triple.object),
    );
  const apart = clauses.filter((clause) => !closed.some((triple) => isOf(triple, clause)));
  const others = apart.length < clauses.length ? apart : [];
  return [
    ...others.map((clause) => ({ text: clause.text, triples: open.filter((triple) => isOf(triple, clause)) })),
    ...open
      .filter((triple) => !triple.negated && !others.some((clause) => isOf(triple, clause)))
      .map((triple) => ({ text: renderFact(triple), triples: [triple] })),
  ];
}

/** Supersedes a fact. Where it said other things too, each of those carries on as a fact of its own. */
function close(spaceState: SpaceState, id: string, successor: Memory, rulings: readonly Ruling[], cause: Draft): void {
  const { context, space, known, names } = spaceState;
  const { journal } = context;
  const old = journal.get('memory', id);
  if (!allows(old, 'superseded') || !old.content) return;
  const superseded = supersede(context, old, successor, cause);
  const byTriple = rulings.flatMap((ruling) =>
    ruling.triple && ruling.op === 'add' && ruling.closes.includes(id) ? ruling.rivals : [],
  );
  const closed = old.content.triples.filter(({ relation, objectEntity }) =>
    byTriple.some(
      (rival) => rival.id === id && rival.relation === relation && rival.object === names.principal(objectEntity),
    ),
  );
  if (closed.length === 0 || !mayOutlive(old)) return;

  for (const said of survivorsOf(old, closed)) {
    const state = { ...old.state, atomic: false, version: 1, createdAt: context.now, derivedFrom: [old.id] };
    const fact = newMemory(context, space, state, { ...old.content, ...said });
    const sources = journal.all('source').flatMap((source) => {
      const cited = source.state.evidence
        .filter(({ memory }) => memory === id)
        .map((item) => ({ ...item, memory: fact.id }));
      return cited.length > 0
        ? [{ ...source, state: { ...source.state, evidence: [...source.state.evidence, ...cited] } }]
        : [];
    });
    const changes = [fact, ...sources].map(put);
    journal.emit({ type: 'memory.saved', space, cause: superseded, data: { rule: old.state.rule }, changes });
    known.add(fact);
  }
}

/** Lets in a memory that was held. Its rivals must be loaded, since only now may it supersede them. */
export function admit(spaceState: SpaceState, memory: Memory, admittedBy: string, cause?: Draft): Memory {
  const rulings = memory.state.verbatim ? [] : rule(spaceState, memory);
  const admitted = entering(
    spaceState,
    revised(memory, { status: statusAfter(memory, 'admitted'), rule: admittedBy }),
    rulings,
  );
  const event: Draft = {
    type: 'memory.admitted',
    space: spaceState.space,
    cause,
    data: { rule: admittedBy },
    changes: [put(admitted)],
  };
  takeEffect(spaceState, admitted, rulings, spaceState.context.journal.emit(event));
  return admitted;
}
