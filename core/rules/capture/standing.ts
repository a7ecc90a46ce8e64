/** How a fact that is being admitted stands to those already known, and what that does to them. Pure. */
import { type Draft, put, revised } from '../../base/events.ts';
import { isHeld } from '../../base/memory-text.ts';
import type { LinkedTriple, Memory, Triple } from '../../base/records.ts';
import { renderFact } from '../../reading/extract/index.ts';
import type { Candidate } from '../../reading/extract/types.ts';
import type { RuleContext } from '../context.ts';
import { openReview } from '../lifecycle/review-steps.ts';
import { allows, statusAfter } from '../lifecycle/states.ts';
import { supersede } from '../lifecycle/supersede.ts';
import { Names } from '../names.ts';
import type { Neighbour } from '../reconciler/situation.ts';
import { KnownFacts } from './known-facts.ts';
import { newMemory } from './new-memory.ts';
import { type Claim, reconcile, type Reconciliation } from './reconcile.ts';

/** What deciding on facts in one space works with. */
export interface SpaceState {
  context: RuleContext;
  space: string;
  names: Names;
  known: KnownFacts;
}

/** `loadRivals` brings the entities and facts that it works with. */
export function spaceStateOf(context: RuleContext, space: string): SpaceState {
  const names = new Names(context, space);
  return { context, space, names, known: new KnownFacts(context.journal, names) };
}

/** With the claim that was ruled on, and the facts that it was compared with. */
export type Ruling = Reconciliation & {
  triple: LinkedTriple;
  phase: Candidate['phase'];
  claim: Claim;
  rivals: readonly Neighbour[];
};

/** What a fact says by one of its triples, whose `object` goes by the id of its principal entity. */
export function claimOf({ state, content }: Memory, triple: Triple, object: string, given?: Candidate['phase']): Claim {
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

/** Reconciles each triple of a fact by the rules. Only an atomic fact merges, and only into another. */
export function rule(spaceState: SpaceState, fact: Memory, phases: readonly Candidate['phase'][] = []): Ruling[] {
  const { state, content } = fact;
  return (content?.triples ?? []).map((triple, index) => {
    const object = spaceState.names.principal(triple.objectEntity);
    const claim = claimOf(fact, triple, object, phases[index]);
    let rivals = spaceState.known
      .rivalsOf(triple)
      .filter(({ fact: other }) => other.id !== fact.id && !isHeld(other.state.status))
      // What an admin set is changed by an admin's word alone.
      .filter(({ fact: other }) => other.state.kind !== 'SYSTEM' || state.kind === 'SYSTEM')
      .map(({ fact: other, triple: said }) => ({
        ...neighbourOf(other, said, spaceState.names.principal(said.objectEntity)),
        atomic: other.state.atomic,
      }));
    // Documents and tools describe a world of namesakes and differing accounts: they add to memory, and close nothing.
    if (state.role !== 'USER') {
      rivals = rivals.filter(
        (k) => k.object === object && k.relation === triple.relation && k.negated === triple.negated,
      );
    }
    for (;;) {
      const ruling = reconcile(claim, rivals);
      const merges =
        ruling.op === 'merge' && state.atomic && rivals.some(({ id, atomic }) => id === ruling.into && atomic);
      if (ruling.op !== 'merge' || merges) return { ...ruling, triple, phase: claim.phase, claim, rivals };
      rivals = rivals.filter(({ id }) => id !== ruling.into);
    }
  });
}

/** The fact as it enters: active, or history from the start where it has ended or something newer is known. */
export function entering(spaceState: SpaceState, fact: Memory, rulings: readonly Ruling[]): Memory {
  if (!fact.content) return fact;
  const state = { ...fact.state, status: 'ACTIVE' as Memory['state']['status'] };
  const content = { ...fact.content };
  const [first] = rulings;
  const all = (test: (ruling: Ruling) => boolean): boolean => rulings.length > 0 && rulings.every(test);

  if (first?.op === 'history' && all(({ op }) => op === 'history')) {
    const successor = spaceState.context.journal.get('memory', first.supersededBy);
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
      if (triple.relation === 'also_known_as' && !triple.negated && fact.state.status === 'ACTIVE') {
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

/** Supersedes a fact. Where it said other things too, each of those carries on as a fact of its own. */
function close(spaceState: SpaceState, id: string, successor: Memory, rulings: readonly Ruling[], cause: Draft): void {
  const { context, space, known } = spaceState;
  const { journal } = context;
  const old = journal.get('memory', id);
  if (!allows(old, 'superseded') || !old.content) return;
  const closed = new Set(rulings.flatMap(({ triple }) => known.rivalsOf(triple).map((rival) => rival.triple)));
  const superseded = supersede(context, old, successor, cause);

  for (const triple of old.content.triples.filter((said) => !closed.has(said))) {
    const state = { ...old.state, atomic: true, version: 1, createdAt: context.now, derivedFrom: [old.id] };
    const fact = newMemory(context, space, state, { ...old.content, text: renderFact(triple), triples: [triple] });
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
  const rulings = rule(spaceState, memory);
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
