/** What becomes of one proposed fact: added, held, merged, made to supersede, or ignored. Pure. */
import type { Category } from '../../base/categories.ts';
import { type Draft, put, revised } from '../../base/events.ts';
import { isHeld, statementKey } from '../../base/memory-text.ts';
import type { WeightsState } from '../../base/reconciler.ts';
import type { Memory, Source } from '../../base/records.ts';
import { ACTION_FOR, isUnsupported, judge } from '../../policy/judge.ts';
import type { Proposal } from '../../reading/proposals.ts';
import { openReview } from '../lifecycle/review-steps.ts';
import { advise } from '../reconciler/advise.ts';
import { weightsInForce } from '../reconciler/weights.ts';
import { coversTheRest, gist, isOfAnotherTime } from './clauses.ts';
import type { Outcome } from './decision.ts';
import { correctedBy } from './earlier-words.ts';
import { newMemory, storedEvent } from './new-memory.ts';
import { admit, entering, rule, type SpaceState, takeEffect } from './standing.ts';

/** The source that a proposal comes from, the event that brought it in, and the passage that holds its words. */
export interface Origin {
  source: Source;
  event: Draft;
  passage: string | null;
  labelCategories: readonly Category[];
}

export function decideFact(spaceState: SpaceState, proposal: Proposal, origin: Origin): Outcome {
  const weights = weightsInForce(spaceState.context);
  const outcome = decide(spaceState, proposal, origin, weights);
  if (weights) return { ...outcome, weights: weights.hash };
  if (spaceState.context.policy.reconciler.use === 'rules') return outcome;
  return { ...outcome, reason: `${outcome.reason} No weights have been trained, so the rules alone reconciled it.` };
}

function decide(spaceState: SpaceState, proposal: Proposal, origin: Origin, weights: WeightsState | null): Outcome {
  const { context, space, names, known } = spaceState;
  const { source, event, passage } = origin;
  const { text, kind, atomic, confidence, importance, validFrom, validTo, extractor } = proposal;
  const categories = [...new Set([...proposal.categories, ...origin.labelCategories])];
  const { trusted } = source.state;
  const verdict = judge(context.policy, {
    verbatim: false,
    trusted,
    confidence,
    categories,
    unscreened: proposal.unscreened && origin.labelCategories.length === 0,
    ...proposal.check,
  });

  const triples = proposal.claims.map(({ triple }) => names.link(triple, event));
  const { at, role } = source.state;
  const ended = proposal.claims.length > 0 && proposal.claims.every((c) => c.phase === 'ended' && !c.triple.negated);
  const { title = null, utcOffset } = source.content ?? {};
  const speaker = proposal.speaker ?? source.content?.speaker ?? null;
  if (proposal.gist) gist({ content: { text, speaker, triples } }, proposal.gist);
  const fact = newMemory(
    context,
    space,
    {
      kind,
      status: verdict.status,
      rule: verdict.rule,
      at,
      role,
      atomic,
      confidence,
      importance,
      extractor: extractor.name,
      extractorVersion: extractor.version,
      ...proposal.check,
      derivedFrom: passage ? [passage] : [],
    },
    { text, speaker, title, utcOffset, triples, validFrom, validTo: validTo ?? (ended ? at : null), categories },
  );
  const { cue } = proposal;
  const corrects = correctedBy(spaceState, proposal);
  const phases = proposal.claims.map(({ phase }) => (phase === 'holds' && cue === 'correction' ? 'began' : phase));
  const ruled = rule(spaceState, fact, { phases, cue, corrects });

  const twin = twinOf(spaceState, fact, ruled.find((ruling) => ruling.op === 'merge')?.into);
  // A known fact does not lend its standing to a caption that its image does not support.
  const borrows = twin && !isHeld(twin.state.status) && isUnsupported(context.policy, fact.state);
  // Words that need approval are not let in by the back door of repeating a fact that needed none.
  if (
    twin &&
    !borrows &&
    (verdict.status !== 'PENDING' || categories.every((c) => twin.content?.categories.includes(c)))
  ) {
    const restated = restate(spaceState, twin, fact, origin);
    if (twin.state.status === 'ACTIVE' && verdict.status === 'ACTIVE')
      takeEffect(
        spaceState,
        twin,
        [{ op: 'add', closes: corrects.filter((id) => id !== twin.id), triple: null }],
        event,
      );
    return restated;
  }

  if (verdict.status !== 'ACTIVE') {
    const stored = context.journal.emit({ ...storedEvent(space, verdict, event), changes: [put(fact)] });
    known.add(fact);
    openReview(context, fact, { kind: 'ADMISSION', ...verdict, against: null }, stored);
    return { action: ACTION_FOR[verdict.status], rule: verdict.rule, reason: verdict.reason, memory: fact.id };
  }
  if (atomic && ruled[0]?.op === 'ignore') {
    return {
      action: 'DROP_LOW_UTILITY',
      rule: 'reconcile.ignore',
      reason: 'It adds nothing to what is known.',
      memory: null,
    };
  }

  // Only a person's own trusted words may close a fact or give way to one, so only there do the weights have a say.
  const heard = role === 'USER' && vouches(source);
  const { rulings, changed, events } = advise(spaceState, heard ? weights : null, fact, ruled);
  const entered = entering(spaceState, fact, rulings);
  const data = { rule: verdict.rule, ...stamp(weights) };
  const stored = context.journal.emit({ type: 'memory.saved', space, cause: event, data, changes: [put(entered)] });
  for (const advice of events(stored)) context.journal.emit(advice);
  takeEffect(spaceState, entered, rulings, stored);
  known.add(entered);
  const outcome = (action: Outcome['action'], rule: string, reason: string): Outcome => ({
    action,
    rule,
    reason: changed ? `${reason} The learned reconciler chose otherwise than the rules.` : reason,
    memory: fact.id,
  });
  if (entered.state.conflictsWith) {
    return outcome('SAVE', 'reconcile.conflict', 'It contradicts a known fact. Both are kept, and a review is open.');
  }
  if (rulings.some((ruling) => ruling.op === 'add' && ruling.closes.length > 0)) {
    return outcome('UPDATE_EXISTING', 'reconcile.supersede', 'It replaces an earlier fact, which stays as history.');
  }
  if (entered.state.status === 'SUPERSEDED') {
    return outcome('SAVE', 'reconcile.history', 'It no longer holds, so it is kept as history.');
  }
  return outcome('SAVE', verdict.rule, verdict.reason);
}

function stamp(weights: WeightsState | null): { weights?: string } {
  return weights ? { weights: weights.hash } : {};
}

/** The known fact that says the same: by reconciling, by its very words, or by a triple that waits in quarantine. */
export function twinOf(
  { context, space, known, names }: SpaceState,
  fact: Memory,
  reconciled: string | undefined,
): Memory | undefined {
  const { speaker = null, text = '', triples: [triple] = [] } = fact.content ?? {};
  const sameObject = (id: string): boolean => names.principal(id) === names.principal(triple?.objectEntity ?? '');
  const waiting = triple && fact.content?.triples.length === 1 ? known.rivalsOf(triple) : [];
  return [
    ...(reconciled ? [context.journal.get('memory', reconciled)] : []),
    ...known
      .withStatement(statementKey(space, speaker, text))
      .filter(
        ({ state }) =>
          state.status !== 'SUPERSEDED' && (state.role === 'ASSISTANT') === (fact.state.role === 'ASSISTANT'),
      )
      .filter((other) => !isOfAnotherTime(fact, other)),
    ...waiting
      // Confirming it lets all of it in, so it may say no more than what confirms it.
      .filter(
        ({ fact: held }) =>
          held.state.status === 'QUARANTINED' &&
          held.content?.triples.length === 1 &&
          coversTheRest(held, fact) &&
          coversTheRest(fact, held),
      )
      .filter(
        ({ triple: said }) =>
          said.relation === triple?.relation && said.negated === triple.negated && sameObject(said.objectEntity),
      )
      .map((rival) => rival.fact),
  ].find(({ state }) => (state.kind === 'SYSTEM') === (fact.state.kind === 'SYSTEM'));
}

export function restate(
  spaceState: SpaceState,
  twin: Memory,
  said: Memory,
  { source, event }: Pick<Origin, 'source' | 'event'>,
): Outcome {
  const { context, space } = spaceState;
  const outcome = (rule: string, reason: string): Outcome => ({
    action: 'MERGE_WITH_EXISTING',
    rule,
    reason,
    memory: twin.id,
  });
  const { state, content } = twin;
  const counts = vouches(source);
  const restated = counts
    ? revised(
        twin,
        {
          statements: state.statements + 1,
          touchedAt: context.now,
          decayed: false,
          at: said.state.at > state.at ? said.state.at : state.at,
          confidence: Math.max(state.confidence, said.state.confidence),
          status: state.status === 'ARCHIVED' ? 'ACTIVE' : state.status,
        },
        content?.validFrom === null && said.content?.validFrom ? { validFrom: said.content.validFrom } : undefined,
      )
    : revised(twin, {});
  const data = stamp(weightsInForce(context));
  const cause = context.journal.emit({ type: 'memory.restated', space, cause: event, data, changes: [put(restated)] });

  if (state.status === 'QUARANTINED' && counts && isConfirmed(spaceState, twin, source)) {
    // From here on it is the word of whoever confirmed it.
    admit(
      spaceState,
      { ...restated, state: { ...restated.state, role: source.state.role } },
      'admission.confirmations',
      cause,
    );
    return outcome(
      'admission.confirmations',
      'A trusted source in another conversation confirms it, so it is now active.',
    );
  }
  if (!isHeld(state.status))
    return outcome('reconcile.merge', 'It was already known, and this is more evidence for it.');
  const action = state.status === 'PENDING' ? 'PENDING_APPROVAL' : 'QUARANTINE';
  return { ...outcome(state.rule, 'It was said before, and is still waiting.'), action };
}

/** A tool, an untrusted document, a caption and the agent's own echo vouch for nothing. */
export function vouches({ state }: Source): boolean {
  return state.trusted && state.role !== 'ASSISTANT' && state.type !== 'image';
}

function isConfirmed({ context }: SpaceState, fact: Memory, latest: Source): boolean {
  const conversationOf = ({ id, state }: Source): string =>
    state.thread ?? (state.type === 'document' ? (state.external ?? id) : state.type);
  const [first, ...later] = context.journal
    .all('source')
    .filter(({ state }) => state.evidence.some(({ memory }) => memory === fact.id))
    .sort((a, b) => (a.serial || Infinity) - (b.serial || Infinity) || 0);
  if (!first) return false;
  const confirming = new Set([...later, latest].filter(vouches).map(conversationOf));
  confirming.delete(conversationOf(first));
  return confirming.size >= context.policy.admission.confirmations;
}
