/** What becomes of one message, document or statement: its source, its passages and its facts. Pure. */
import { Refusal } from '../../base/errors.ts';
import { type Draft, put } from '../../base/events.ts';
import { BLANK, hasWords } from '../../base/memory-text.ts';
import { mapInSteps, type Steps } from '../../base/pace.ts';
import type { Evidence, Memory, Source } from '../../base/records.ts';
import { covers, overlaps, type Span } from '../../base/spans.ts';
import { ACTION_FOR, describeCategory, judge } from '../../policy/judge.ts';
import type { Analysis } from '../../reading/analysis.ts';
import type { Arrival } from '../../reading/arrival.ts';
import { MARKER, type Proposal, shifted } from '../../reading/proposals.ts';
import { withEchoed } from '../lifecycle/echoes.ts';
import { marked } from '../lifecycle/marks.ts';
import { openReview } from '../lifecycle/review-steps.ts';
import { allows } from '../lifecycle/states.ts';
import { supersede } from '../lifecycle/supersede.ts';
import { decideFact, type Origin } from './decide-fact.ts';
import { decideImage, describeCaption, keepsPixels } from './decide-image.ts';
import type { Outcome } from './decision.ts';
import { noteLeanings, stillRests, takeBack } from './earlier-words.ts';
import { beyondEchoes, echoesAfter, echoOutcomes, passTurn } from './echoes.ts';
import { newMemory, storedEvent } from './new-memory.ts';
import type { SpaceState } from './standing.ts';

/** What a request's sources continue: the last source with each external id, and the last turn of each conversation. */
export interface Preceding {
  byExternal: Map<string, string>;
  lastTurn: Map<string, { id: string; turn: number }>;
  /** Recalls that showed something which has since been erased. */
  overtaken: Set<string>;
  /** The held and sensitive facts that a reply could echo, and how many turns ago each was said; null for elsewhere. */
  guarded: Map<string, number | null>;
  /** For an image's sake: the source that the arrival before became or repeated, and whether policy blocked any of it. */
  previous: { source?: Source; retried: boolean; blocked: boolean } | null;
}

export function* decideSource(spaceState: SpaceState, preceding: Preceding, analysis: Analysis): Steps<Outcome[]> {
  const { context, space } = spaceState;
  const { journal } = context;
  const { arrival, passages } = analysis;
  const earlier = journal.find('source', preceding.byExternal.get(arrival.state.external ?? '') ?? '');
  const message = arrival.image?.attached ? preceding.previous : null;
  // A message that is sent again cannot gain an image, least of all once it has been erased.
  const repeated = earlier ?? (message?.retried ? message.source : undefined);
  const retried = repeated && retry(repeated, arrival);
  preceding.previous = { source: repeated, retried: Boolean(retried), blocked: analysis.blocked.length > 0 };
  if (retried) return [retried];

  if (preceding.overtaken.has(arrival.state.recall ?? '')) {
    // The erased words are gone, so nothing can tell which sentences of this reply repeat them.
    journal.emit({ type: 'source.dropped', space, data: { rule: 'erasure' } });
    const reason =
      'The recall that informed it showed something that has since been erased or undone, which it may repeat.';
    return [{ action: 'BLOCK', rule: 'erasure', reason, memory: null }];
  }

  if (passages.length === 0) {
    const blocked = decideBlocked(spaceState, analysis);
    if (blocked.length > 0) return blocked;
    journal.emit({ type: 'source.dropped', space, data: { rule: 'triage.filler' } });
    return [
      { action: 'DROP_LOW_UTILITY', rule: 'triage.filler', reason: 'It says nothing to remember.', memory: null },
    ];
  }

  const event = journal.emit({ type: 'source.received', space });
  const outcomes = decideBlocked(spaceState, analysis, event);
  if (analysis.fallback)
    journal.emit({ type: 'model.failed', space, cause: event, data: { failure: analysis.fallback } });
  const factOf = (id: string): Memory => journal.get('memory', id);
  const echoes = arrival.state.role === 'ASSISTANT' ? echoesAfter(preceding.guarded, arrival.content.text, factOf) : [];
  const state = {
    ...arrival.state,
    deferred: arrival.state.deferred && !analysis.filler,
    attachedTo: message?.source?.id ?? null,
    evidence: [],
    echoes: echoes.length > 0 ? echoes : null,
    erased: false,
  };
  const content = keepsPixels(analysis) && !message?.blocked ? arrival.content : { ...arrival.content, picture: null };
  const source: Source = { kind: 'source', id: arrival.id, serial: 0, space, state, content };

  const { labelCategories } = analysis;
  const verdict = judge(context.policy, {
    verbatim: true,
    trusted: state.trusted,
    confidence: 1,
    categories: labelCategories,
  });
  const kept = yield* mapInSteps(state.type === 'entry' ? [] : passages, (span) => ({
    span,
    memory: passageMemory(spaceState, preceding, analysis, { source, event }, span, verdict),
    event: journal.emit(storedEvent(space, verdict, event)),
  }));
  const passageEvidence = kept.map(({ memory, span }) => ({ memory: memory.id, span, focus: span }));
  const facts = yield* decideFacts(
    spaceState,
    beyondEchoes(analysis.proposals, echoes, factOf),
    { source, event, labelCategories },
    passageEvidence,
    analysis.takesBack,
  );
  const stored = { ...source, state: { ...state, evidence: [...passageEvidence, ...facts.evidence] } };
  journal.amend(event, put(stored));
  outcomes.push(...decideImage(journal, analysis, stored, event));
  if (state.external) preceding.byExternal.set(state.external, source.id);
  preceding.previous.source = stored;
  passTurn(
    preceding.guarded,
    facts.evidence.map(({ memory }) => factOf(memory)),
  );

  // A passage is stored only now, so that no version of it ever shows the words of a fact that is held.
  for (const { memory, span, event: saved } of kept) {
    yield;
    journal.amend(saved, put(marked(journal, withEchoed(journal, memory, echoes, span), stored, span)));
    if (verdict.status !== 'ACTIVE')
      openReview(context, memory, { kind: 'ADMISSION', ...verdict, against: null }, saved);
    const replaces = earlier && verdict.status === 'ACTIVE';
    if (analysis.filler && verdict.status === 'ACTIVE') {
      const reason = 'It says nothing to remember, and is kept only in its conversation.';
      outcomes.push({ action: 'DROP_LOW_UTILITY', rule: 'triage.filler', reason, memory: memory.id });
      continue;
    }
    outcomes.push(
      replaces
        ? {
            action: 'UPDATE_EXISTING',
            rule: 'externalId',
            reason: 'It is a new version of a document.',
            memory: memory.id,
          }
        : describeCaption(analysis, {
            action: ACTION_FOR[verdict.status],
            rule: verdict.rule,
            reason: verdict.reason,
            memory: memory.id,
          }),
    );
  }
  if (earlier && verdict.status === 'ACTIVE') supersedeVersions(spaceState, stored, event);
  return [...outcomes, ...facts.outcomes, ...echoOutcomes(echoes, factOf)];
}

/** Decides each proposal of a source, and gives the evidence that the source has become. */
export function* decideFacts(
  spaceState: SpaceState,
  proposals: readonly Proposal[],
  origin: Omit<Origin, 'passage'>,
  passages: readonly Evidence[],
  takesBack: string | null = null,
): Steps<{ outcomes: Outcome[]; evidence: Evidence[] }> {
  const { journal } = spaceState.context;
  const evidence: Evidence[] = [];
  const by = passages[0]?.memory;
  const retracted = takesBack && by ? takeBack(spaceState, takesBack, proposals.length > 0, by, origin.event) : [];
  const resting = proposals.filter((proposal) => stillRests(journal, proposal));
  const outcomes = yield* mapInSteps(resting, (proposal) => {
    const passage = passages.find(({ span }) => overlaps(span, proposal.span))?.memory ?? null;
    const outcome = decideFact(spaceState, proposal, { ...origin, passage });
    if (!outcome.memory) return outcome;
    evidence.push({ memory: outcome.memory, span: proposal.span, focus: proposal.focus });
    noteLeanings(journal, proposal, outcome.memory, origin.source.id);
    return outcome;
  });
  return { outcomes: [...retracted, ...outcomes], evidence };
}

/** Whether `text` is what the source was stored with, as far as what is left of it can tell. */
export function isSameText({ content }: Source, text: string): boolean {
  if (!content || content.text === text) return true;
  return (
    content.text.length === text.length && content.text.split('').every((unit, i) => unit === BLANK || unit === text[i])
  );
}

/** What is cut out of a message depends on the turns before it, which are others by the time of a retry. */
function isCutFrom({ content }: Source, text: string): boolean {
  const [first = '', ...kept] = content?.text.split(MARKER) ?? [];
  const last = kept.pop();
  if (last === undefined || !text.startsWith(first)) return false;
  let done = first.length;
  for (const piece of kept) {
    done = text.indexOf(piece, done) + piece.length;
    if (done < piece.length) return false;
  }
  return text.slice(done).endsWith(last);
}

/** The answer to a source that was sent before; null for a document's new version. */
function retry(earlier: Source, { image, content }: Arrival): Outcome | null {
  const { type, erased, evidence } = earlier.state;
  // A captioner may word it otherwise each time, so an image is compared as it was sent.
  const sent = earlier.content?.picture?.sent;
  const same = image
    ? type === 'image' && (!sent || sent === content.picture?.sent)
    : isSameText(earlier, content.text) || (type === 'message' && isCutFrom(earlier, content.text));
  if (!same && type === 'document') return null;
  if (!same && !erased) {
    const other = image ? 'a message without this image and caption' : 'other text';
    throw new Refusal('CONFLICT', `An externalId was already used for ${other}. Nothing of this request was stored.`);
  }
  const memory = earlier.content ? (evidence[0]?.memory ?? null) : null;
  const reason = earlier.content ? 'It was stored before.' : 'It was stored before and erased, and stays erased.';
  return { action: 'MERGE_WITH_EXISTING', rule: 'externalId', reason, memory };
}

export function decideBlocked(
  { context, space }: SpaceState,
  { arrival, blocked }: Analysis,
  cause?: Draft,
): Outcome[] {
  const cuts = [
    ...arrival.secrets.map((kind) => ({ rule: `secrets.${kind}`, reason: `A secret (${kind}) was cut out.` })),
    ...Array.from({ length: arrival.erasedBefore ?? 0 }, () => ({
      rule: 'erasure',
      reason: 'Words that had been erased from a document were cut out.',
    })),
    ...blocked.map((category) => ({
      rule: `categories.${category}`,
      reason: `${describeCategory(category)}, so that part was cut out.`,
    })),
  ];
  return [...new Map(cuts.map((cut) => [cut.rule, cut])).values()].map(({ rule, reason }) => {
    const count = cuts.filter((cut) => cut.rule === rule).length;
    context.journal.emit({ type: 'text.blocked', space, cause, data: { rule, count } });
    return { action: 'BLOCK', rule, reason, memory: null };
  });
}

export function passageMemory(
  { context, space, names }: SpaceState,
  preceding: Pick<Preceding, 'lastTurn'>,
  analysis: Analysis,
  { source, event }: Pick<Origin, 'source' | 'event'>,
  span: Span,
  { status, rule }: Pick<Memory['state'], 'status' | 'rule'>,
  id: string = context.newId(),
): Memory {
  const { text, speaker, title, utcOffset } = analysis.arrival.content;
  const { type, at, role } = source.state;
  const thread = type === 'document' ? source.id : source.state.thread;
  const last = thread === null ? undefined : preceding.lastTurn.get(thread);
  const turn = thread === null ? null : (last?.turn ?? -1) + 1;

  const named = analysis.mentions
    .filter((mention) => covers(span, mention))
    .map((mention) => shifted(mention, -span.start));
  const mentions = [...(title ? [{ name: title, start: 0, end: 0 }] : []), ...named]
    .filter(({ name }) => hasWords(name))
    .map(({ name, start, end }) => ({ entity: names.resolve(name, event), start, end }));
  const findings = analysis.findings
    .filter((finding) => overlaps(finding, span))
    .map(({ category, start, end }) =>
      shifted({ category, start: Math.max(start, span.start), end: Math.min(end, span.end) }, -span.start),
    );

  const kind = type === 'document' ? 'KNOWLEDGE' : 'EPISODIC';
  const state = {
    kind,
    status,
    rule,
    at,
    role,
    verbatim: true,
    thread,
    turn,
    follows: last?.id ?? null,
    ...(analysis.filler && { filler: true }),
    ...(analysis.pasted && { pasted: true }),
  } as const;
  const memory = newMemory(context, space, state, {
    text: text.slice(span.start, span.end),
    speaker,
    title,
    utcOffset,
    mentions,
    findings,
  });
  if (thread !== null && turn !== null) preceding.lastTurn.set(thread, { id, turn });
  return { ...memory, id };
}

/**
 * Supersedes what rests only on earlier versions of a document. Those versions, their memories, and those memories'
 * other sources must be loaded.
 */
export function supersedeVersions({ context }: Pick<SpaceState, 'context'>, latest: Source, cause?: Draft): void {
  const { journal } = context;
  const successor = journal.get('memory', latest.state.evidence[0]?.memory ?? '');
  const isEarlier = ({ id, serial, state }: Source): boolean =>
    id !== latest.id && state.external === latest.state.external && (latest.serial === 0 || serial < latest.serial);
  const cited = (sources: Source[]): Set<string> =>
    new Set(sources.flatMap(({ state }) => state.evidence.map(({ memory }) => memory)));
  const sources = journal.all('source');
  const standing = cited(sources.filter((source) => !isEarlier(source)));
  for (const id of cited(sources.filter(isEarlier))) {
    const memory = journal.get('memory', id);
    if (!standing.has(id) && allows(memory, 'superseded')) supersede(context, memory, successor, cause);
  }
}
