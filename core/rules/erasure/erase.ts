/** Turns a trace into one event for each space that it reaches, so that no position of the ledger shows half an erasure. */
import { type Change, type Draft, erase, revised } from '../../base/events.ts';
import { blank, hasWords, isErased } from '../../base/memory-text.ts';
import type { Memory, Source } from '../../base/records.ts';
import { overlaps, within } from '../../base/spans.ts';
import { judge } from '../../policy/judge.ts';
import { vouches } from '../capture/decide-fact.ts';
import type { RuleContext } from '../context.ts';
import type { Journal } from '../journal.ts';
import { marked } from '../lifecycle/marks.ts';
import { closeReview, openReview, sidesOf } from '../lifecycle/review-steps.ts';
import { originOf } from '../undo/history.ts';
import { pixelsCut } from './images.ts';
import { withoutLabels, withoutWords } from './labels.ts';
import { dropOrphans } from './orphans.ts';
import { changedBy, countedIn, isLost, type Trace } from './trace.ts';

/** Why memories are erased: on request, because a reviewer rejected one, or for a rejection that a hold put off. */
export interface Occasion {
  erasure?: string;
  rejected?: string | null;
  cause?: Draft | number;
}

/** Erases whatever holds there are. `loadErasure` brings what it needs. */
export function eraseTraced(context: RuleContext, found: Trace, occasion: Occasion): void {
  const { journal } = context;
  const { erasure, rejected, cause } = occasion;
  const changed = changedBy(journal, found);
  const before = [...found.erased].map((id) => journal.get('memory', id));
  const counted = countedIn(found).map((id) => journal.get('memory', id));
  const words = erasure && !rejected ? '' : wordsGoing(journal, found);
  const events = new Map<string | null, Draft>();
  const eventOf = (space: string | null, count: number): Draft =>
    erasure
      ? { type: 'memory.forgotten', space, cause, data: { erasure, count } }
      : { type: 'memory.rejected', space, cause };
  const eventFor = (space: string | null): Draft => {
    const event =
      events.get(space) ?? journal.emit(eventOf(space, counted.filter((one) => one.space === space).length));
    events.set(space, event);
    return event;
  };
  const apply = (change: Change): void => journal.amend(eventFor(change.record.space), change);

  for (const memory of before) apply(erase(tombstone(memory, memory.id === rejected)));
  for (const id of pixelsCut(journal, found.cuts.keys())) {
    const image = journal.find('image', id);
    if (image) apply(erase({ ...image, content: null }));
  }
  const relabelled = new Set<string>();
  const reheld = restOnWhatIsLeft(context, cutSources(journal, found, apply), apply);
  // What an undo split off a fact may be words that the fact had in an earlier version.
  for (const id of new Set(before.map(originOf))) {
    const fact = journal.find('memory', id);
    if (fact?.content) apply(erase(revised(fact, {})));
  }
  for (const [id, labels] of found.labels) {
    // An event destroys only the payloads of events before it, so a record that was cut just now needs a further one.
    const { space } = journal.get('source', id);
    if (found.cuts.size > 0 && !relabelled.has(space)) {
      eventFor(space);
      events.set(space, journal.emit(eventOf(space, 0)));
    }
    relabelled.add(space);
    withoutLabels(journal, id, labels).forEach(apply);
  }
  dropOrphans(journal, changed, apply);

  const emptied = [...found.cuts.keys()].map((id) => journal.get('source', id)).filter(({ content }) => !content);
  const touched = new Set([
    ...changed.map(({ id }) => id),
    ...emptied.flatMap(({ state }) => state.evidence.map(({ memory }) => memory)),
  ]);
  const reviews = journal.all('review').filter((review) => sidesOf(review).some((id) => touched.has(id)));
  for (const review of reviews) {
    // A note may repeat the words that it was about. Only that of the decision which erases them is worth that risk.
    const decides =
      review.state.memory === rejected
        ? review.state.state === 'REJECTED'
        : !erasure && review.state.state !== 'OPEN' && journal.before('review', review.id)?.state.state === 'OPEN';
    const left = decides
      ? withoutWords(review, words)
      : { ...review, content: review.content && { ...review.content, note: null } };
    apply(erase(left));
  }
  for (const { id, space, state } of reviews) {
    const moot = state.state === 'OPEN' && sidesOf(journal.get('review', id)).some((side) => found.erased.has(side));
    if (moot) closeReview(context, journal.get('review', id), 'WITHDRAWN', null, eventFor(space));
  }
  for (const { memory, reason } of reheld) {
    openReview(
      context,
      memory,
      { kind: 'ADMISSION', rule: memory.state.rule, reason, against: null },
      eventFor(memory.space),
    );
  }
}

function wordsGoing(journal: Journal, { erased, cuts }: Trace): string {
  const facts = [...erased].map((id) => journal.get('memory', id).content?.text);
  const spans = [...cuts].flatMap(([id, some]) =>
    some.map(({ start, end }) => journal.get('source', id).content?.text.slice(start, end)),
  );
  return [...facts, ...spans].join('\n');
}

function tombstone(memory: Memory, rejected: boolean): Memory {
  const status = rejected ? 'REJECTED' : 'FORGOTTEN';
  const state = { status, core: false, pinned: false, sensitivity: 'NORMAL', conflictsWith: null } as const;
  return {
    ...revised(memory, { ...state, hidden: [], outdated: [], withheldBy: [], withheldFrom: null }),
    content: null,
  };
}

/** Blanks the cut words in sources and passages. Gives the facts that lost evidence. */
function cutSources(journal: Journal, { cuts, erased }: Trace, apply: (change: Change) => void): Set<string> {
  const weakened = new Set<string>();
  for (const [id, spans] of cuts) {
    const { state, content, ...rest } = journal.get('source', id);
    const text = blank(content?.text ?? '', spans);
    // A tombstone keeps its evidence, which then points at nothing; a fact that lives on keeps only what is left.
    const evidence = state.evidence.filter((item) => {
      if (!isLost(item, spans)) return true;
      const { verbatim, status } = journal.get('memory', item.memory).state;
      if (verbatim || isErased(status)) return true;
      weakened.add(item.memory);
      return false;
    });
    const source: Source = {
      ...rest,
      state: {
        ...state,
        evidence,
        erased: true,
        echoes: state.echoes?.filter((echo) => hasWords(text.slice(echo.start, echo.end))) ?? null,
      },
      content: content && hasWords(text) ? { ...content, text, picture: null } : null,
    };
    if (!source.content) source.state.deferred = false;
    apply(erase(source));

    for (const { memory, span } of evidence) {
      const inside = within(span, spans);
      const passage = inside.length > 0 && !erased.has(memory) ? journal.get('memory', memory) : undefined;
      if (!passage?.state.verbatim || !passage.content) continue;
      const left = text.slice(span.start, span.end);
      const mentions = passage.content.mentions.filter((mention) => !inside.some((cut) => overlaps(cut, mention)));
      const findings = passage.content.findings.filter(({ start, end }) => hasWords(left.slice(start, end)));
      apply(erase(marked(journal, revised(passage, {}, { text: left, mentions, findings }), source, span)));
    }
  }
  return weakened;
}

/** A fact that outlives a source is counted and derived anew, and held again if only untrusted words are left for it. */
function restOnWhatIsLeft(
  { journal, policy }: RuleContext,
  weakened: ReadonlySet<string>,
  apply: (change: Change) => void,
): { memory: Memory; reason: string }[] {
  const left = new Map<string, Source[]>([...weakened].map((id) => [id, []]));
  for (const source of journal.all('source').sort((a, b) => a.serial - b.serial)) {
    for (const memory of new Set(source.state.evidence.map((item) => item.memory))) left.get(memory)?.push(source);
  }
  return [...left].flatMap(([id, sources]) => {
    const fact = journal.get('memory', id);
    const vouching = sources.filter(vouches);
    const [first] = [...vouching, ...sources];
    const cited = first?.state.evidence.find(({ memory }) => memory === id);
    const passage =
      first?.state.type === 'entry'
        ? undefined
        : first?.state.evidence.find(({ span }) => cited && overlaps(span, cited.span));
    // A fact that an image let in may go on resting on an image alone.
    const { checker, support } = fact.state;
    const trusted = checker !== null && sources.some(({ state }) => state.type === 'image' && state.trusted);
    const verdict = judge(policy, { verbatim: false, trusted, confidence: 1, categories: [], checker, support });
    const held =
      vouching.length === 0 &&
      fact.state.status === 'ACTIVE' &&
      ['admission.untrusted', 'admission.minSupport'].includes(verdict.rule) &&
      fact.state.rule !== 'reviews.approved';
    const state = {
      statements: Math.max(1, vouching.length),
      derivedFrom: passage ? [passage.memory] : [],
      ...(held && { status: verdict.status, rule: verdict.rule, core: false }),
    };
    const { speaker = null, title = null } = first?.content ?? {};
    const memory = revised(fact, state, { speaker, title });
    apply(erase(memory));
    return held ? [{ memory, reason: verdict.reason }] : [];
  });
}
